"""The use cases of a game. Those that change one load it, apply the rules and save it."""
