"""A rogue's items and spells, read from a forum post."""

from collections import defaultdict

from rules.errors import BadInput
from rules.pasting.fields import DIGITS, LEVEL_LABELS, ORDINAL, pattern
from rules.pasting.layout import Listed
from rules.pasting.markup import fold
from rules.pasting.sheet import Sheet
from rules.pasting.stand_ins import restored
from rules.pasting.things import DAMAGE, FORMULA, ITEM_TAGS, REMEDY, Tag, Thing, Values
from rules.rogues import gear, magic
from rules.rogues.gear import Kind
from rules.rogues.spells import SPELLS

ARMOUR = "(?:зд|кд|защита|ad|ac|ас|armou?r|defen[cs]e):? ?"
BOOK = "гримуар|книга заклинани[йя]|grimoire|spellbook"
SPELL_TAGS = (
    Tag(rf"(?:{LEVEL_LABELS}|круг|l)\.?:? ?(?P<spell_level>{DIGITS})"),
    Tag(rf"(?P<spell_level>{DIGITS}){ORDINAL} ?(?:{LEVEL_LABELS}|круга?)"),
    Tag(BOOK, kind=Kind.GRIMOIRE.value),
    Tag("использован[оа]?(?: сегодня)?|used(?: today)?", used=True),
)


def _pips(text: str) -> Values | None:
    return {"quality": text.count("●"), "quality_max": len(text)} if text and not text.strip("●○") else None


TAGS = (
    *ITEM_TAGS,
    *DAMAGE,
    *SPELL_TAGS,
    _pips,
    Tag(rf"(?:качество|кач|прочность|quality|qual|q)\.?:? ?(?P<quality>{DIGITS})(?: ?/ ?(?P<quality_max>{DIGITS}))?"),
    Tag(rf"(?P<taken>{DIGITS}) (?:ячейк[аи]|ячеек|яч|слот(?:а|ов)?|slots?)"),
    Tag(rf"{ARMOUR}(?P<defence>{DIGITS})"),
    Tag(rf"{ARMOUR}\+(?P<adds>{DIGITS})"),
    Tag(rf"\+(?P<adds>{DIGITS}) (?:к )?{ARMOUR}"),
    Tag(rf"(?:лечение|лечит|восстанавливает|healing|heals|restores):? (?P<healing>{FORMULA})(?: ?(?:ох|хп|hp))?"),
    Tag("сломан[аоы]?|broken", quality=0),
    Tag("кольцо|ring", kind=Kind.RING.value),
)
QUOTED = r"(?::| [-—–])? [«\"“]?(?P<spell>[^«»\"“”]+)[»\"”]?"
GRIMOIRE = pattern(rf"(?:{BOOK}){QUOTED}")
RING = pattern(rf"(?:кольцо|ring(?: of)?){QUOTED}")
WORN_WITH_ARMOUR = {Kind.HELMET: pattern("шлем|helm"), Kind.SHIELD: pattern("щит|баклер|shield|buckler")}
BEFORE_NUMBER = pattern(r",? [-+]?[0-9]")
COINS = pattern("монеты|coins")
# The app's own text lists a book's further spells under it, each after this.
FURTHER = "↳ "
LISTED_SPELLS = {fold(name): key for key, spell in SPELLS.items() for name in (spell.name.en, spell.name.ru)}


def read_pack(sheet: Sheet, *, is_gm: bool) -> None:
    for listed, thing in sheet.things("items", TAGS):
        # The app's own text gives the coins' slots a line.
        if not (listed.span and COINS.fullmatch(listed.text)):
            _add_item(sheet, listed, thing)
    _read_spells(sheet, is_gm=is_gm)


def _add_item(sheet: Sheet, listed: Listed, thing: Thing) -> None:
    if "number" in thing.values:
        number = thing.values.pop("number")
        thing.take(str(number), {"damage" if thing.is_dotted else "quantity": number})
    if not thing.is_dotted:
        _recognise_magic(thing)
    is_own_text = thing.is_dotted or listed.marker.endswith((":", "·"))
    ware = {} if is_own_text else sheet.offered("items", listed, thing)
    ware = ware or sheet.lists.catalogue("items").recognise(thing)
    if thing.is_of_another_kind(ware):
        ware = {}
    kind = thing.values.get("kind") or ware.get("kind") or _kind_by_tags(thing)
    if kind == Kind.GEAR and "healing" in ware and "dice" in thing.values:
        dice = thing.values.pop("dice")
        thing.take(dice, {"healing": dice})
    item = ware | _columns(thing, kind)
    item.setdefault("quality_max", max(gear.DEFAULT_QUALITY, item.get("quality", 0)))
    item.setdefault("quality", item["quality_max"])
    # A plain number before a known ware may only count the lines; a range, or the app's `5:`, counts slots.
    counts_slots = not ware or listed.span != 1 or listed.marker.endswith(":")
    taken = item.pop("taken", listed.span if counts_slots else None)
    if listed.marker == "·" and "speed" in sheet.said:  # The app's own text marks what takes no slot.
        taken = 0
    if taken is not None and kind != Kind.GRIMOIRE:
        _fit(item, taken)
    sheet.add("items", listed, thing, item)
    is_plain = kind == Kind.GEAR and not (ware or is_own_text)
    if (kind == Kind.GRIMOIRE and "spell_level" not in item) or (is_plain and _hides_ware(sheet, thing.name)):
        sheet.unread.add(listed.line)


def _hides_ware(sheet: Sheet, name: str) -> bool:
    """`Sword +1` gets none of a sword's numbers, which its owner should know."""
    return bool(sheet.lists.catalogue("items").numbers_of(BEFORE_NUMBER.split(name)[0]))


def _recognise_magic(thing: Thing) -> None:
    if book := GRIMOIRE.fullmatch(thing.name):
        thing.name = book["spell"]
        thing.values["kind"] = Kind.GRIMOIRE.value
    elif (ring := RING.fullmatch(thing.name)) and (key := LISTED_SPELLS.get(fold(ring["spell"]))):
        thing.values |= {"kind": Kind.RING.value, "spell": key}


def _kind_by_tags(thing: Thing) -> str:
    values = thing.values
    if "damage" in values or ("dice" in values and (thing.is_dotted or not REMEDY.search(thing.name))):
        return Kind.WEAPON.value
    if "defence" in values:
        return Kind.ARMOUR.value
    worn = (kind for kind, words in WORN_WITH_ARMOUR.items() if "adds" in values and words.search(thing.name))
    return next(worn, Kind.GEAR).value


def _columns(thing: Thing, kind: str) -> Values:
    """Its tags as columns. Those that mean nothing for this kind of item become its leftovers."""
    columns = thing.values | {"kind": kind}
    for tag, column, kinds, words in (
        ("dice", "damage", (Kind.WEAPON,), "{}"),
        ("adds", "defence", tuple(WORN_WITH_ARMOUR), "+{}"),
        ("spell_level", "spell_level", tuple(magic.SOURCES), "{}"),
    ):
        if (value := columns.pop(tag, None)) is not None:
            if kind in kinds and column not in columns:
                columns[column] = value
            else:
                thing.leftovers.append(words.format(value))
    return columns


def _fit(item: Values, taken: int) -> None:
    """Make the whole line take so many slots."""
    quantity = item.get("quantity", 1)
    bundles = gear.entry_slots(1, quantity, max(1, item.get("bundle", 1)))
    if bundles and taken % bundles:
        item |= {"slots": taken, "bundle": quantity}
    elif bundles:
        item["slots"] = taken // bundles


def _read_spells(sheet: Sheet, *, is_gm: bool) -> None:
    books = defaultdict(list)
    for item in reversed(sheet.entries("items")):
        if item["kind"] in magic.SOURCES:
            books[fold(item["name"])].append(item)
    book = None
    for listed, thing in sheet.things("spells", SPELL_TAGS, "items"):
        if not listed.text.startswith(FURTHER):
            book = _read_spell(sheet, listed, thing, books)
        # Only a GM gives a book further spells.
        elif not (is_gm and book and _add_further_spell(book, listed.text.removeprefix(FURTHER))):
            sheet.unread.add(listed.line)


def _read_spell(sheet: Sheet, listed: Listed, thing: Thing, books: defaultdict[str, list[Values]]) -> Values | None:
    """A spell is the text of the book or ring of its name, which is returned. Failing that, a level makes it a book."""
    name, _dash, text = map(restored, listed.text.partition(" — "))
    if books[fold(name)]:
        book = books[fold(name)].pop()
        if description := "\n".join(filter(None, [book.get("description"), text])):
            book["description"] = description
        return book
    if held := books[fold(thing.name)]:
        if thing.description or thing.leftovers or not thing.values.items() <= held[-1].items():
            sheet.unread.add(listed.line)
    elif "spell_level" in thing.values:
        thing.values["kind"] = Kind.GRIMOIRE.value
        _add_item(sheet, listed, thing)
    else:
        sheet.unread.add(listed.line)
    return None


def _add_further_spell(book: Values, line: str) -> bool:
    spells = f"{book.get('more_spells', '')}\n{restored(line)}".strip()
    try:
        magic.listed_spells(spells)
    except BadInput:
        return False
    book["more_spells"] = spells
    return True
