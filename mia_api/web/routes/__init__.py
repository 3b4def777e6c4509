"""One blueprint per resource. A docstring here is the text of the contract."""
