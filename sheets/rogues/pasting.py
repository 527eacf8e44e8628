"""What the reader of pasted sheets needs from the shop and the stored sheet."""

from functools import cache
from itertools import chain

from django.conf import settings
from django.utils.translation import override

from campaign.models import Campaign, Member
from rules.pasting.catalogue import Catalogue
from rules.pasting.sheet import Reading
from rules.pasting.things import Values
from rules.rogues import magic, pasted_sheet
from rules.rogues.catalogue import NOT_CARRIED, WARES
from rules.rogues.gear import Kind
from rules.rogues.spells import SPELLS
from sheets.pasting.lists import SheetLists, particulars
from sheets.rogues import wares
from sheets.rogues.house_rules import house_rules_of
from sheets.rogues.models import Item
from sheets.rogues.models.spell import WORKINGS
from sheets.rogues.party import RoguesParty
from sheets.words import in_every_language

# The columns that an item's line in the sheet as text shows only when they are unusual.
PARTICULARS = ("price", "ranged", "zone", "ammunition", "weapon_type", "bundle", "ration", *WORKINGS)


@cache
def catalogue(price_scale: int) -> Catalogue:
    carried = [ware for ware in WARES.values() if ware.shelf not in NOT_CARRIED]
    named = in_every_language(lambda: [(wares.name_of(ware), wares.numbers(ware, price_scale)) for ware in carried])
    return Catalogue(chain.from_iterable(named))


def read_sheet(member: Member, text: str) -> Reading:
    campaign = member.campaign
    lists = SheetLists(RoguesParty(member), items=catalogue(house_rules_of(campaign).price_scale))
    reading = pasted_sheet.read(text, lists, campaign.rules["coins_per_slot"], is_gm=member.is_gm)
    for item in reading.character.get("items", ()):
        if item["kind"] in magic.SOURCES and "description" in item:
            _drop_derived_text(item, reading.character.get("level", 1))
    return reading


def _drop_derived_text(item: Values, level: int) -> None:
    """The sheet as text gives a spell's workings in sentences, and a listed spell's text. Neither is stored."""
    for language, _name in settings.LANGUAGES:
        text = item["description"].rpartition("\n")[2]
        with override(language):
            for key, spell in SPELLS.items():
                if text.startswith(listed := _spaced(spell.cast_by(level, language).text)):
                    item |= {"spell": key, "description": item["description"].replace(listed, "", 1)}
            item["description"] = item["description"].removesuffix(_spaced(Item(**item).workings_at(level))).strip()


def _spaced(text: str) -> str:
    """As a post has it, with no non-breaking spaces."""
    return " ".join(text.split())


def item_particulars(item: Item, campaign: Campaign) -> list[str]:
    ware = catalogue(house_rules_of(campaign).price_scale).numbers_of(item.name)
    is_that_ware = ware.get("kind") == item.kind
    # Any other kind shows in the line's own words, unless it has the name of a ware.
    is_unclear = bool(ware) or item.kind in (Kind.HELMET, Kind.SHIELD) or (item.is_weapon and not item.damage)
    columns = [
        *(["kind"] if is_unclear and not is_that_ware and not item.holds_spell else []),
        *(["quantity"] if item.quantity == 1 else []),
        *PARTICULARS,
    ]
    return particulars(item, ware if is_that_ware else {"kind": None}, columns)
