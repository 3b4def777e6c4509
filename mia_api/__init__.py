"""An HTTP API that hosts games of Mia, the two-dice bluffing game."""

__version__ = "1.0.0"
