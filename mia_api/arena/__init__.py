"""Games between bots and outside programs, with no server or database."""
