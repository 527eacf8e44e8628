"""The Telegram channel. Its bot polls, so it needs no public address."""
