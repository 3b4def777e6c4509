"""Stored replies, jobs, guards and quotas in the database."""
