"""Exports, citations and the site."""
