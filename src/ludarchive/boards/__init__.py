"""Sites, lines, tracks and regions, and how they are drawn."""
