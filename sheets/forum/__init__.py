"""Text to paste into a forum post. All of it is read as `secrecy.ANYONE`, whoever asks."""
