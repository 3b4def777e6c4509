"""The Flask side: routes, schemas, request parsing, problems, the contract and the pages."""
