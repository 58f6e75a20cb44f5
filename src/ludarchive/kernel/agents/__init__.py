"""Players of any game. A budget counts steps, the moves that an agent tries out, never time."""
