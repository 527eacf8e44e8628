"""Telling people, away from the site, that they are waited for: an outbox, its sender, and the channels."""
