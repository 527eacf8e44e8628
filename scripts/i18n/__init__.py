"""Compiling and checking the Russian translation, without gettext."""
