"""An entry of a list: a name, the tags that give its numbers, and a description."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from rules.pasting.fields import DIGITS, SIGNED, numbers, pattern
from rules.pasting.stand_ins import restored

Values = dict[str, Any]
TagReader = Callable[[str], Values | None]

DIE = r"[0-9]{0,4}[dдк][0-9]{1,7}(?:k[hl][0-9]{1,4})?"
TERM = rf"(?:{DIE}|{DIGITS})"
FORMULA = rf"-?{TERM}(?: ?[-+−*] ?{TERM}){{0,40}}"
HAS_DIE = pattern(rf"(?<![^\W\d]){DIE}")
LONGEST_TAG = 300
MOST_TAGS = 30
# The app's own text puts this between a name and each tag.
DOT = " · "
DASH = re.compile(" [-—–] ")
COMMA = re.compile(r"[()«»]|;|,(?![0-9])")
BRACKETED = re.compile(r" ?[(\[]([^][()]*)[])]$")
COUNT_FIRST = pattern(rf"({DIGITS}) ?(?:[x×х]|шт\.?) ")
COUNT_LAST = pattern(rf"(?: [xх*]| ?×) ?({DIGITS})$")


class Tag:
    """Words that give columns their values: those of the pattern's named groups, and the constants."""

    def __init__(self, source: str, **constants: object) -> None:
        self.pattern = pattern(rf"(?:{source})\.?")
        self.constants = constants

    def __call__(self, text: str) -> Values | None:
        if not (found := self.pattern.fullmatch(text)):
            return None
        groups = {name: value for name, value in found.groupdict().items() if value}
        return self.constants | {name: _typed(value) for name, value in groups.items()}


def _typed(value: str) -> int | str:
    return numbers(value)[0] if re.fullmatch(SIGNED, value) else value


def any_of(tags: Iterable[TagReader]) -> TagReader:
    readers = tuple(tags)

    def read(text: str) -> Values | None:
        if len(text) > LONGEST_TAG:
            return None
        return next((values for reader in readers if (values := reader(text)) is not None), None)

    return read


# What `dice` and `number` stand for depends on the thing, so the game decides.
BARE_DICE = Tag(rf"(?=.*[dдк])(?P<dice>{FORMULA})")
ITEM_TAGS = (
    Tag(rf"[x×х] ?(?P<quantity>{DIGITS})"),
    Tag(rf"(?P<quantity>{DIGITS}) ?(?:[x×х]|шт|штуки?|pcs)"),
    Tag(rf"(?P<number>{DIGITS})"),
    Tag("убрано|в рюкзаке|stowed|packed away", equipped=False),
    Tag("надет[оаы]?|в руках|worn|equipped", equipped=True),
    Tag("дальнего боя|дальний бой|дальнобойное|ranged", ranged=True),
    BARE_DICE,
)
TICKING_TAGS = (
    Tag(rf"(?:урон|damage) (?P<damage>{FORMULA}) (?:за раунд|за ход|a round|a turn)"),
    Tag(rf"(?:лечит|heals) (?P<healing>{FORMULA}) (?:за раунд|за ход|a round|a turn)"),
    Tag("пока не снимут|until removed"),
)
DAMAGE = (Tag(rf"(?:урон|damage|dmg):? (?P<damage>{FORMULA})"), Tag(rf"(?P<damage>{FORMULA}) (?:урона|damage|dmg)"))
# Dice beside such a name may be healing as well as damage.
REMEDY = pattern("зель|леч|исцел|аптеч|бинт|эликсир|potion|heal|cure|elixir|bandage")


@dataclass
class Thing:
    name: str = ""
    values: Values = field(default_factory=dict)
    description: str = ""
    is_dotted: bool = False
    # Words among its tags that were not understood, or that gave a column a second value.
    leftovers: list[str] = field(default_factory=list)

    def take(self, tag: str, values: Mapping[str, Any] | None) -> None:
        if values is None or any(self.values.get(name, value) != value for name, value in values.items()):
            self.leftovers.append(tag)
        else:
            self.values |= values

    def is_of_another_kind(self, known: Values) -> bool:
        """Whether its line names a kind that this known thing of its name is not."""
        return bool(known) and self.values.get("kind", known.get("kind")) != known.get("kind")

    @property
    def texts(self) -> Values:
        description = "; ".join(filter(None, [*self.leftovers, self.description]))
        return {"name": self.name} | ({"description": description} if description else {})


def pieces(text: str) -> list[str]:
    """Split at the commas that are outside brackets and quotes."""
    found, start, depth = [], 0, 0
    for sign in COMMA.finditer(text):
        if sign[0] in "(«":
            depth += 1
        elif sign[0] in ")»":
            depth = max(0, depth - 1)
        elif not depth:
            found.append(text[start : sign.start()])
            start = sign.end()
    return [piece.strip() for piece in (*found, text[start:]) if piece.strip()]


def run_on(text: str, read_tag: TagReader) -> list[str]:
    """The entries of a list that is written in a row. A tag after a comma belongs to the entry before it."""
    if DOT in text or len(DASH.findall(text)) == 1:
        return [text]
    entries: list[list[str]] = []
    for piece in pieces(text):
        if entries and read_tag(piece) is not None:
            entries[-1].append(piece)
        else:
            entries.append([piece])
    return [", ".join(entry) for entry in entries]


def read_thing(text: str, read_tag: TagReader) -> Thing:
    head, *tail = (re.compile(" — ") if DOT in text else DASH).split(text, maxsplit=1)
    name, *tags = head.split(DOT)
    after = "".join(tail).split(DOT)
    while len(after) > 1 and read_tag(after[-1]) is not None:
        tags.append(after.pop())
    thing = Thing(name, description=DOT.join(after), is_dotted=bool(tags))
    for tag in tags:
        for piece in [tag] if read_tag(tag) is not None else pieces(tag):
            thing.take(piece, read_tag(piece))
    if not thing.is_dotted:
        _read_leading_tags(thing, read_tag)
    _read_name(thing, read_tag)
    thing.name, thing.description = restored(thing.name), restored(thing.description)
    return thing


def _read_leading_tags(thing: Thing, read_tag: TagReader) -> None:
    """`Fireball — 3 SP, 2d20, hits all who are near`, or the same after a colon."""
    name, _colon, rest = thing.name.partition(": ")
    is_tagged = name.endswith(")") or ("(" not in name and read_tag(rest.partition(",")[0]) is not None)
    if rest and is_tagged and not thing.description:
        thing.name, thing.description = name, rest
    for _tag in range(MOST_TAGS):
        tag, _comma, rest = thing.description.partition(", ")
        if (values := read_tag(tag)) is None:
            return
        thing.take(tag, values)
        thing.description = rest


def _read_name(thing: Thing, read_tag: TagReader) -> None:
    if count := COUNT_FIRST.match(thing.name):
        thing.take(count[0], {"quantity": int(count[1])})
        thing.name = thing.name[count.end() :]
    for _tag in range(MOST_TAGS if len(thing.name) <= LONGEST_TAG else 0):
        if count := COUNT_LAST.search(thing.name):
            thing.take(count[0], {"quantity": int(count[1])})
            thing.name = thing.name[: count.start()].rstrip(", ")
        elif thing.is_dotted or not (_peel_brackets(thing, read_tag) or _peel_words(thing, read_tag)):
            return


def _peel_brackets(thing: Thing, read_tag: TagReader) -> bool:
    """Brackets with no tag in them are part of the name: `Rope (50 ft)`."""
    if not (found := BRACKETED.search(thing.name)):
        return False
    tags = [(piece, read_tag(piece)) for piece in pieces(found[1])]
    if all(values is None for _piece, values in tags):
        return False
    for piece, values in tags:
        thing.take(piece, values)
    thing.name = thing.name[: found.start()]
    return True


def _peel_words(thing: Thing, read_tag: TagReader) -> bool:
    """A tag with only a space before it must have a number, and more than that: `Sword d8`, but not `Key 13`."""
    words = thing.name.split(" ")
    for count in range(min(4, len(words) - 1), 0, -1):
        name, tag = " ".join(words[:-count]), " ".join(words[-count:])
        is_marked = name.endswith(",") or (any(map(str.isdigit, tag)) and not tag.isdigit())
        if is_marked and (values := read_tag(tag)) is not None:
            thing.take(tag, values)
            thing.name = name.rstrip(",:")
            return True
    return False
