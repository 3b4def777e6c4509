"""Perfect play for two: one turn, a round, and whole games."""
