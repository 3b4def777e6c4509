"""Presence in the database."""
