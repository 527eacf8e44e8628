"""Campaigns as files. The format follows from each game's models, and docs/formats.md describes it."""
