"""Engines and commits for SQLite and Postgres, and every feature's tables."""
