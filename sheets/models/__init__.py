from sheets.models.battlemap import Battlemap, Token
from sheets.models.character import Character, Role
from sheets.models.cue import Cue
from sheets.models.encounter import Encounter, EncounterFoe
from sheets.models.entries import Effect, Entry, Item, Request, SavedRoll
from sheets.models.map_picture import MapPicture
from sheets.models.portrait import Portrait
from sheets.models.post_draft import PostDraft
from sheets.models.random_table import RandomTable
from sheets.models.scene import Scene, Side
from sheets.models.summons import Summonable, Summoning

__all__ = [
    "Battlemap",
    "Character",
    "Cue",
    "Effect",
    "Encounter",
    "EncounterFoe",
    "Entry",
    "Item",
    "MapPicture",
    "Portrait",
    "PostDraft",
    "RandomTable",
    "Request",
    "Role",
    "SavedRoll",
    "Scene",
    "Side",
    "Summonable",
    "Summoning",
    "Token",
]
