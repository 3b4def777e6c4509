"""The client's logic. `make openapi` writes `_sync` from it, by taking out `async` and `await`."""
