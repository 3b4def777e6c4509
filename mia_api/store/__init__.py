"""Where games are kept. Knows SQL, and nothing of HTTP."""
