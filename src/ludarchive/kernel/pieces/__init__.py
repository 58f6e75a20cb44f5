"""Games of pieces. A turn runs in this order, and clauses run at each moment that is named in quotes.

1. “A turn begins.” Clauses may end the game here.
2. The moves are listed: captures, placings, then plain moves. “A move is considered.”
3. The piece is placed or moved. It takes what it hops: “a piece is about to be taken”.
4. “A piece lands.” Clauses capture in other ways, and may let it go on, from 3.
5. “A piece comes to rest.” Clauses promote it, and reward lines. Each removal is a move.
6. “A turn ends.”
"""
