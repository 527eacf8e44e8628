"""The most that anybody may send or store. docs/api.md lists them for users."""

# One value
NAME = 100
REASON = 500
NOTES = 50_000
KEY = 200
NUMBER = 1_000_000_000
LEVEL = 100

# One list of a sheet
ENTRIES = 500

# One campaign
CHARACTERS = 1_000
# A library's foes, items and spells together.
LIBRARY = 5_000
# The foes and loot of all encounters.
PREPARED = 5_000
# Running effects and items with spent uses, which a round or a rest must go through. Past this, a player adds none.
TIMED = 1_000
# Letters of long text on all the sheets, which one reader may load together.
TABLE_TEXT = 25_000_000
# Counting those is slow, so an action that adds no more than this skips it.
UNCOUNTED_TEXT = 2_000

# One action, during which every other writer waits
ENTERED_DICE = 1_000
ROWS = 2_000
# The passing of time may change more rows, since it must go through however many effects are running.
ROWS_OF_TIME = 10_000
TEXT_MB = 2
# The fields that its refusal names.
WRONG_FIELDS = 20

# One request
MB = 2**20
BODY_MB = 1
PORTRAIT_MB = 25
CAMPAIGN_FILE_MB = 200
