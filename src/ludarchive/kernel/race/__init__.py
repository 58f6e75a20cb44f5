"""Race games. A turn runs in this order, and clauses run at each moment that is named in quotes.

1. “A turn begins.” The player is owed one throw.
2. A throw is a move made by chance. It gives the player some numbers to use: “the dice fall”.
3. The moves that can use a number are listed. “A move is considered.” With none, the player passes.
4. A piece goes so far along its track: “a piece lands”. Clauses hit: “a piece is about to be hit”.
5. Play goes back to 3 while numbers are left, and to 2 while throws are owed. “A turn ends.”
"""
