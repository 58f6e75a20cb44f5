"""An edition in the formats of other tools: TEI, Word, and the matrix of games and answers."""
