"""A game's ready-made things, found by the names that people give them."""

import re
from collections.abc import Iterable

from rules.pasting.fields import DIGITS
from rules.pasting.markup import fold
from rules.pasting.things import Thing, Values

ENDING = re.compile(r"(?<=\w{3})(?:ов|ев|ей|ых|ые|ый|ая|[аяыиь]|e?s|e)\b")
# A vowel that comes and goes with the number: «паёк», «пайка»; «аптечка», «аптечек».
FLEETING = re.compile(r"(?<=\w{2})[еой]к\b")
COUNTED = re.compile(rf"(?P<first>{DIGITS}) (?P<after>.+)|(?P<before>.+) (?P<last>{DIGITS})")


def _short(name: str) -> str:
    return fold(name).partition(" (")[0]


def _stem(name: str) -> str:
    return FLEETING.sub("к", ENDING.sub("", _short(name)))


class Catalogue:
    def __init__(self, entries: Iterable[tuple[str, Values]] = ()) -> None:
        listed = list(entries)[::-1]
        self._by_name = {_short(name): numbers for name, numbers in listed}
        self._by_stem = {_stem(name): (name, numbers) for name, numbers in listed}

    def numbers_of(self, name: str) -> Values:
        """Empty for a name that it lacks. What is in brackets does not matter."""
        return dict(self._by_name.get(_short(name), {}))

    def recognise(self, thing: Thing) -> Values:
        """The same, but a known thing may be counted in words: `3 torches` becomes three of `Torch`."""
        if numbers := self.numbers_of(thing.name):
            return numbers
        name, count = thing.name, thing.values.get("quantity")
        if count is None and (counted := COUNTED.fullmatch(name)):
            name, count = counted["after"] or counted["before"], int(counted["first"] or counted["last"])
        if count is None or thing.is_dotted or "(" in name or _stem(name) not in self._by_stem:
            return {}
        thing.name, numbers = self._by_stem[_stem(name)]
        thing.values["quantity"] = count
        return dict(numbers)
