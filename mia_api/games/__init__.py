"""Hosting games: who may do what, what they see, and what follows from a change."""
