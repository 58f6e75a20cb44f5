"""Holding a game against its texts: anchors, verdicts and claims."""
