"""Games compared by what their texts attest: the matrix, nearest games, and parallels."""
