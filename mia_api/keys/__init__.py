"""API keys, with which an app's backend owns games."""
