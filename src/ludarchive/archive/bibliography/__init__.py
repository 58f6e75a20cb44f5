"""Reading a reference as people write one: its names, its year, and what was published where."""
