"""Ladders: a key's rating lists. They know users and places, and nothing of how a game is played."""
