"""Labelled values, of which a line may hold several: `HP: 11/14  AD 14, level 3`."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

DIGITS = r"[0-9]{1,9}(?![0-9])"
GROUPED = rf"(?:[0-9]{{1,3}}(?: [0-9]{{3}}){{1,2}}(?![0-9])|{DIGITS})"
SIGNED = rf"[-+−–]?{DIGITS}"
ORDINAL = "(?:-?(?:й|го|st|nd|rd|th))?"
OUT_OF = r"(?: ?[/\\] ?| из | of )"
MOST = r"(?:макс(?:имум|имальн\w{2})?|max(?:imum)?)\.?"
POOL = rf"{SIGNED}(?:{OUT_OF}{DIGITS}| ?\((?:{MOST}:? ?|из |of )?{DIGITS}\))?"
EXPERIENCE = rf"{GROUPED}(?:{OUT_OF}{GROUPED})?|[-—–]|$"
NUMBERS = re.compile(rf"[-+−–]?{GROUPED}")
MINUS_SIGNS = str.maketrans("−–", "--", " ")

# A dash that touches the number is its sign. One that touches the label too could be either, and is not read.
AFTER_LABEL = r"\.?[])]?(?: ?[:=|] ?| ?[-—–] | ?[._…]{2,80} ?| |(?![-−–]))"
BETWEEN = re.compile(r"[ ,;.|·•/()—–]*(?:(?:и|and) )?")
END = re.compile(r" ?(?:$|[;|·•()/]|[,.](?![0-9])|[—–] (?![0-9])|(?:и|and) (?=[0-9]))")
NEXT_PIECE = re.compile(r"[;|·•]|,(?![0-9])")


def pattern(source: str) -> re.Pattern[str]:
    """Case and the dots on ё make no difference."""
    return re.compile(source.replace("ё", "[её]"), re.IGNORECASE)


def numbers(value: str) -> tuple[int, ...]:
    return tuple(int(number.translate(MINUS_SIGNS)) for number in NUMBERS.findall(value))


@dataclass(frozen=True)
class Field:
    key: str
    pattern: re.Pattern[str]


def labelled(key: str, labels: str, value: str) -> Field:
    return Field(key, pattern(rf"[\[(]?(?:{labels})(?![^\W\d]){AFTER_LABEL}(?P<value>{value})"))


def counted(key: str, units: str, value: str = GROUPED) -> Field:
    """One whose number comes first: `12 gp`."""
    return Field(key, pattern(rf"(?P<value>{value}){ORDINAL} ?(?:{units})(?!\w)\.?"))


def worded(key: str, words: str) -> Field:
    return Field(key, pattern(rf"(?P<value>{words})(?!\w)"))


def pool(key: str, labels: str) -> tuple[Field, Field]:
    """What is left, as in `HP: 7/10`, and a maximum that has a label of its own."""
    left = labelled(key, rf"(?:текущ\w{{2}} |current )?(?:{labels})(?: \(\w+\.? ?/ ?{MOST}\))?", POOL)
    return left, labelled(f"{key}_max", rf"{MOST} ?(?:{labels})|(?:{labels}) \(?{MOST}", DIGITS)


LEVEL_LABELS = "уровень|уровня|ур|лвл|level|lvl|lv"
LEVEL = (labelled("level", LEVEL_LABELS, DIGITS + ORDINAL), counted("level", LEVEL_LABELS, DIGITS))


@dataclass(frozen=True)
class Scan:
    """The keys and values that a line gives, and whether they are all that it says."""

    values: Sequence[tuple[str, str]] = ()
    is_whole: bool = False


class Scanner:
    def __init__(self, fields: Iterable[Field]) -> None:
        self.fields = tuple(fields)

    def scan(self, text: str) -> Scan:
        """A line that does not begin with a field is prose, whatever numbers come later in it."""
        values: list[tuple[str, str]] = []
        place, is_whole = 0, True
        while place < len(text):
            if found := self.field_at(text, place):
                key, match = found
                values.append((key, match["value"]))
                place = match.end()
            elif values and (piece := NEXT_PIECE.search(text, place)):
                place, is_whole = piece.end(), False
            else:
                return Scan(values)
            place = skip(text, place)
        return Scan(values, is_whole and bool(values))

    def field_at(self, text: str, place: int) -> tuple[str, re.Match[str]] | None:
        """Only a value that stands by itself counts, so `Strength 3 oxen` has none."""
        for field in self.fields:
            if (match := field.pattern.match(text, place)) and self._ends_at(text, match.end()):
                return field.key, match
        return None

    def _ends_at(self, text: str, place: int) -> bool:
        following = place + text.startswith(" ", place)
        return bool(END.match(text, place)) or any(field.pattern.match(text, following) for field in self.fields)


def skip(text: str, place: int) -> int:
    """Past the punctuation between two fields."""
    between = BETWEEN.match(text, place)
    return between.end() if between else place
