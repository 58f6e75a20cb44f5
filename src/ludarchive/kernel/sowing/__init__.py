"""Sowing games on two rows of holes."""
