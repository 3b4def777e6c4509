"""HTTP: blueprints, schemas, problems, streams and pages. Thin."""
