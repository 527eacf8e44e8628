"""Past any of these the answer is a quick refusal that names it."""

NAME = 100
REASON = 500
NOTES = 50_000
NUMBER = 1_000_000_000
LEVEL = 100
CHARACTERS = 1_000
ENTRIES = 500
ENTERED_DICE = 1_000
KEY = 200
# Made or changed by one action, while every other writer waits.
ROWS = 2_000
