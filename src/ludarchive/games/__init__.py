"""A game's file, its questions and its readings."""
