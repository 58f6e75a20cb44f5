"""Games of pieces on a board of lines: placing, stepping, hopping, promoting and making lines."""
