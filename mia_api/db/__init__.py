"""Engines, tables and commits, for SQLite and Postgres."""
