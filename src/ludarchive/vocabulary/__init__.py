"""The words in which rules are written, their sentences and their digests."""
