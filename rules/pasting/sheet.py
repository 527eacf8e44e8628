"""A character as it is put together from a post, and the lines that did not go into it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from rules.pasting.catalogue import Catalogue
from rules.pasting.fields import DIGITS, Field, numbers, pattern
from rules.pasting.layout import LONGEST_NAME, MOST_WORDS, NOTES, TRAITS, Listed, Post
from rules.pasting.things import BARE_DICE, HAS_DIE, Tag, TagReader, Thing, Values, any_of, read_thing, run_on

T = TypeVar("T")

NOTHING = pattern(r"(?:[-—–]+|нет|пусто|пока нет|ничего|none|nothing|empty|\.\.\.|…)?\.?")
ROLL_TAGS = (BARE_DICE, Tag(rf"(?P<dice>{DIGITS})"))


class Lists(Protocol):
    """What only the stored sheet knows about its lists, each of which is named as in the API."""

    @property
    def has_room(self) -> bool:
        """Whether another entry may be looked at."""

    def catalogue(self, name: str) -> Catalogue: ...

    def shared(self, name: str, entry_name: str) -> tuple[Values, bool]:
        """The columns of the one entry of this name that the GM has shared, and whether they leave nothing out."""

    def labelled(self, name: str, tag: str) -> Values | None:
        """The column that a tag such as `range in feet: 40` names, with its value."""

    def admit(self, name: str, entry: Values) -> Values | None:
        """The entry as it would be stored, or None if it can't be."""


@dataclass(frozen=True)
class Reading:
    """`character` has the fields of a new character, and its notes end with the `unread` lines."""

    character: Values
    unread: list[str]


class Sheet(Post):
    def __init__(self, post: str, fields: Iterable[Field], headings: Mapping[str, str], lists: Lists) -> None:
        super().__init__(post, fields, headings)
        self.lists = lists
        self.character: Values = {}

    def value(self, key: str, convert: Callable[[str], T | None]) -> T | None:
        """What the post gives for this key, unless it makes no sense or the post gives two."""
        values = {convert(text) for _line, text in self.said.get(key, ())}
        if None in values or len(values) > 1:
            self.doubt(key)
            return None
        return next(iter(values), None)

    def doubt(self, key: str) -> None:
        self.unread.update(line for line, _text in self.said.get(key, ()))

    def copy_number(self, key: str, least: int = 0, most: int | None = None) -> None:
        def within(text: str) -> int | None:
            number = numbers(text)[0]
            return number if number >= least and (most is None or number <= most) else None

        if (number := self.value(key, within)) is not None:
            self.character[key] = number

    def copy_experience(self, next_level: int) -> None:
        """`700/1000` names the threshold too, which must be that of the level."""
        if experience := self.value("xp", lambda text: numbers(text)[:1]):
            self.character["xp"] = experience[0]
        if any(numbers(text)[1:] not in ((), (next_level,)) for _line, text in self.said.get("xp", ())):
            self.doubt("xp")

    def pool(self, key: str, least: int | None = None) -> tuple[int, int] | None:
        """What is left and the maximum. A lone number is both, unless the maximum is given apart."""
        maximum = self.value(f"{key}_max", numbers)

        def sound(text: str) -> tuple[int, int] | None:
            left, *maxima = numbers(text) + (maximum or ())
            most = maxima[0] if maxima else left
            return (left, most) if left <= most and len(set(maxima)) < 2 and (least is None or left >= least) else None

        if not (pool := self.value(key, sound)):
            self.doubt(f"{key}_max")
        return pool

    def things(self, section: str, tags: Iterable[TagReader], name: str = "") -> Iterator[tuple[Listed, Thing]]:
        """The entries under a heading. `name` is the list that they are for, if it is not called the same."""
        read_tag = any_of([*tags, lambda tag: self.lists.labelled(name or section, tag)])
        for listed in self.listed.get(section, ()):
            for text in [listed.text] if listed.marker else run_on(listed.text, read_tag):
                if NOTHING.fullmatch(text):
                    continue
                thing = read_thing(text, read_tag) if self.lists.has_room else None
                if thing is None or (not listed.marker and (_is_prose(thing) or self._is_figure(thing))):
                    self.unread.add(listed.line)
                    continue
                if not (listed.marker or thing.is_dotted):
                    thing.name = thing.name.removesuffix(".")
                yield listed, thing

    def _is_figure(self, thing: Thing) -> bool:
        """`15 gp` among things may be a purse or a price, and is no thing."""
        return thing.name.isdigit() or (thing.name[:1].isdigit() and self._scanner.scan(thing.name).is_whole)

    def offered(self, name: str, listed: Listed, thing: Thing) -> Values:
        """What the library shares under its name. A line of the app's own text has all its numbers already."""
        if thing.is_dotted:
            return {}
        shared, is_whole = self.lists.shared(name, thing.name)
        if not (is_whole or thing.is_of_another_kind(shared)):
            self.unread.add(listed.line)
        return shared

    def add(self, name: str, listed: Listed, thing: Thing, values: Values | None) -> None:
        """Put an entry on a list. Its line is set apart if it can't be stored, or has numbers that were not read."""
        entry = None if values is None else self.lists.admit(name, values | thing.texts)
        if entry is not None:
            self.character.setdefault(name, []).append(entry)
        is_free_text = thing.is_dotted or listed.marker.endswith((":", "•", "·"))
        has_stray_dice = not is_free_text and HAS_DIE.search(f"{thing.name} {thing.description}")
        if entry is None or thing.leftovers or has_stray_dice:
            self.unread.add(listed.line)

    def entries(self, name: str) -> list[Values]:
        found: list[Values] = self.character.get(name, [])
        return found

    def finish(self) -> Reading:
        """Read what every game's sheet has, and give the whole."""
        for listed, thing in self.things("rolls", ROLL_TAGS):
            self.add("rolls", listed, thing, {"formula": thing.values.get("dice", "")})
        if "name" in self.said:
            self.doubt("title")
        name = self.value("name" if "name" in self.said else "title", _short_enough)
        unread = [line.text for line in sorted(self.unread, key=lambda line: line.number)]
        notes = "\n\n".join(filter(None, ["\n".join(self.prose[NOTES]), "\n".join(unread)]))
        texts = {"notes": notes, "traits": "\n".join(self.prose[TRAITS])}
        named = {"name": name} if name else {}
        return Reading(named | self.character | {key: text for key, text in texts.items() if text}, unread)


def read_with_initials(
    post: str, fields: Sequence[Field], initials: Sequence[Field], headings: Mapping[str, str], lists: Lists
) -> Sheet:
    """One letter could stand for anything, so `initials` are read only where all of them are given that way."""
    sheet, keys = Sheet(post, fields, headings, lists), {field.key for field in initials}
    if not keys.isdisjoint(sheet.said):
        return sheet
    by_initials = Sheet(post, (*initials, *fields), headings, lists)
    return by_initials if keys <= by_initials.said.keys() else sheet


def _short_enough(name: str) -> str | None:
    return name if len(name) <= LONGEST_NAME else None


def _is_prose(thing: Thing) -> bool:
    words = len(thing.name.split())
    is_sentence = words > MOST_WORDS or (words > MOST_WORDS // 2 and thing.name.endswith((".", "!", "?")))
    return not thing.values and (is_sentence or ": " in thing.name)
