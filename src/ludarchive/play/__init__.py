"""Running the kernel: positions, moves and how they are written."""
