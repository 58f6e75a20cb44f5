"""What an editor does to an archive as a whole: starting it, importing into it, checking it."""
