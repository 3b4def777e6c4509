"""The use cases that change a game: load it, apply the rules, save it."""
