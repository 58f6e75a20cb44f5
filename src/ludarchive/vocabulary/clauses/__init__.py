"""Rules that an editor composes: at this moment, if these things hold, do those."""
