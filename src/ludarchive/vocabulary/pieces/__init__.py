"""The words for games of pieces."""
