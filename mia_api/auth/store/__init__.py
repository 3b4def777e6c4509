"""API keys, and the user tokens that they issue, in the database."""
