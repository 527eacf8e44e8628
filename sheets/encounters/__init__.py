"""What the GM prepares in secret: encounters, and random tables."""
