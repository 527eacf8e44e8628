"""The JSON API: the same actions, permissions and log as the pages. docs/api.md is its reference."""
