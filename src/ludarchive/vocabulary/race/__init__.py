"""The vocabulary of race games."""
