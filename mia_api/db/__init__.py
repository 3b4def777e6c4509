"""Engines, tables and commits, for SQLite and Postgres. Knows no feature."""
