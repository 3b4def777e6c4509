"""What moves are worth at any table: advice in a position, and the review of a game."""
