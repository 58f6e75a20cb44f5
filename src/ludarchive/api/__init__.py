"""The public API: thin wrappers that keep their names and arguments, whatever changes below."""
