"""Whom a campaign waits for, and what the table can do about it."""
