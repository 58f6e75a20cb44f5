"""The words for sowing games."""
