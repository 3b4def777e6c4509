"""Stored replies and jobs in the database."""
