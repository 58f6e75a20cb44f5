"""Sowing games. A turn runs in this order, and clauses run at each moment that is named in quotes.

1. “A turn begins.” Clauses may stop play here.
2. The moves are listed: each occupied hole of the mover's, one way or both. “A move is considered.”
3. “A move begins.” The hole is lifted.
4. A lap: “a counter is about to be dropped” and “has been dropped”, for each hole on the track.
5. “A lap ends.” Clauses capture, or send the move back to 4. One that would never end is found out.
6. “A move ends”, and the turn passes.

When play stops “a round ends”, and the game is decided or the holes are filled: “a round begins”.
"""
