"""Telling a backend what has happened in its games."""
