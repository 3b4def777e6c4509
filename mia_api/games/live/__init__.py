"""Waiting for a game to change."""
