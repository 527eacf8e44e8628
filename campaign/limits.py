"""The most that anybody may send or store. docs/api.md lists them for users."""

NAME = 100
REASON = 500
NOTES = 50_000
NUMBER = 1_000_000_000
LEVEL = 100
CHARACTERS = 1_000
# Apart from the characters: a library's foes, items and spells together; and the foes and loot of encounters.
LIBRARY = 5_000
PREPARED = 5_000
ENTRIES = 500
ENTERED_DICE = 1_000
KEY = 200
# Made or changed by one action, while every other writer waits.
ROWS = 2_000
TEXT_MB = 2
# Characters of long text on all the sheets at a table, which one reader may load together.
TABLE_TEXT = 25_000_000
# An action that adds no more than this is not worth counting them for.
UNCOUNTED_TEXT = 2_000
# Changed by the passing of time, which must go through however many effects the players have left running.
ROWS_OF_TIME = 10_000
# Running effects and used-up items in a campaign, past which a player adds none.
TIMED = 1_000
# Named in one refusal.
WRONG_FIELDS = 20

MB = 2**20
BODY_MB = 1
PORTRAIT_MB = 25
CAMPAIGN_FILE_MB = 200
