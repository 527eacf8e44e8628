"""What the reader of pasted sheets needs from the ready-made lists and the stored sheet."""

from functools import cache
from itertools import chain

from campaign.models import Member
from rules.fateclock import pasted_sheet
from rules.fateclock.starters import GEAR, POWERS
from rules.pasting.catalogue import Catalogue
from rules.pasting.sheet import Reading
from sheets.fateclock import words
from sheets.fateclock.actions.starters import translated
from sheets.fateclock.models import Item, Kind, Power
from sheets.fateclock.party import FateClockParty
from sheets.pasting.lists import SheetLists, particulars
from sheets.words import in_every_language

SHELVES = {"items": GEAR, "powers": POWERS}
# How many a hero has, and what is said of them, is for the pasted line to tell.
NOT_NUMBERS = ("name", "description", "quantity")


@cache
def catalogue(name: str) -> Catalogue:
    starters = chain.from_iterable(in_every_language(lambda: list(map(translated, SHELVES[name].values()))))
    return Catalogue((each["name"], {key: each[key] for key in each if key not in NOT_NUMBERS}) for each in starters)


def read_sheet(member: Member, text: str) -> Reading:
    return pasted_sheet.read(text, SheetLists(FateClockParty(member), **{name: catalogue(name) for name in SHELVES}))


def entry_particulars(entry: Item | Power) -> list[str]:
    """What its summary leaves unsaid, where a reader would take it from the ready-made thing of the same name."""
    known = catalogue(entry.list_name()).numbers_of(entry.name)
    if isinstance(entry, Item) and known.get("kind") != entry.kind:
        is_shown = entry.kind == Kind.GEAR or (entry.damage if entry.kind == Kind.WEAPON else words.summary(entry))
        return particulars(entry, {"kind": None}, ["kind"] if known or not is_shown else [])
    usual = type(entry)()
    return particulars(entry, known, [column for column in known if getattr(entry, column) == getattr(usual, column)])
