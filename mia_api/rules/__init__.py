"""The game itself: pure functions over frozen values, with the dice passed in."""
