"""What every feature runs on: the request's context, the unit of work, tokens and limits."""
