"""The feed and the webhooks in the database."""
