"""Skirmish as release 1.0 would have it: with effects of its own, no declared fields, and the migration of then."""
