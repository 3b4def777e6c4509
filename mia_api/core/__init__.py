"""What every feature runs on: the service, the call, the unit of work, jobs and metrics."""
