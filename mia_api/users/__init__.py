"""A key's users: an `external_id` each, followed across games."""
