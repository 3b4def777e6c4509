"""Ladders: a key's rating lists. They know of users and places, and not of how Mia is played."""
