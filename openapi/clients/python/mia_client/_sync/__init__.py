"""The blocking client. Only `concurrency.py` is written here: the rest comes from `_async`."""
