"""A GM's own random table, read from text with a result on each line."""

import re
from dataclasses import dataclass

from rules.dice import Dice, Roll
from rules.errors import BadInput
from rules.errors import gettext_noop as _
from rules.notation import MAX_DICE, MAX_SIDES

# "2d6" alone, or as the heading of a column.
HEADING = re.compile(r"(?P<count>[0-9]{0,3})[dдк](?P<sides>[0-9]{1,4}|%)(?:[\t|].*|:)?", re.IGNORECASE)
DASH = "[-–—−]"
BULLET = re.compile(rf"(?:{DASH}|[•*])\s+")
NUMBERED = r"(?P<low>[0-9]{1,4})(?:%s(?P<high>[0-9]{1,4}))?(?:(?P<mark>[.):](?![0-9])| *[\t|])|\s|$)"
WITH_LOOSE_RANGES = re.compile(NUMBERED % f" ?{DASH} ?")
WITH_TIGHT_RANGES = re.compile(NUMBERED % DASH)
# In a table with a line like "4 - Rope", the line "5 - 10 coins" is no range.
DASH_AFTER_NUMBER = re.compile(rf"[0-9]+(?:{DASH}[0-9]+)? {DASH} [^0-9]")


@dataclass(frozen=True)
class Result:
    low: int
    high: int
    text: str
    line: int


@dataclass(frozen=True)
class Table:
    """Every total of the dice has exactly one result."""

    count: int
    sides: int
    results: tuple[Result, ...]

    @property
    def formula(self) -> str:
        return f"{self.count}d{self.sides}"

    def roll(self, dice: Dice) -> tuple[Roll, str]:
        roll = dice.roll(self.count, self.sides)
        return roll, next(result.text for result in self.results if roll.total <= result.high)


def read(text: str) -> Table:
    """The die is as large as the table, unless the first line names the dice. Raises `BadInput`."""
    lines = {number: line.strip() for number, line in enumerate(text.split("\n"), 1) if line.strip()}
    if heading := HEADING.fullmatch(next(iter(lines.values()), "")):
        del lines[min(lines)]
    if not lines:
        raise BadInput(_("The table has no results. Write one on each line."))
    count = int(heading["count"] or 1) if heading else 1
    results = sorted(_results(lines, first=count), key=lambda result: result.low)
    sides = int(heading["sides"].replace("%", "100")) if heading else max(result.high for result in results)
    if not (1 <= count <= MAX_DICE and 1 < sides <= MAX_SIDES):
        message = _("A table is rolled with 1 to %(dice)s dice of 2 to %(limit)s sides.")
        raise BadInput(message, dice=MAX_DICE, limit=MAX_SIDES)
    table = Table(count, sides, tuple(results))
    _require_whole(table)
    return table


def _results(lines: dict[int, str], first: int) -> list[Result]:
    pattern = WITH_TIGHT_RANGES if any(map(DASH_AFTER_NUMBER.match, lines.values())) else WITH_LOOSE_RANGES
    numbered = {number: match for number, line in lines.items() if (match := pattern.match(line))}
    # A few results may begin with a number of their own: "10 arrows".
    if 2 * len(numbered) <= len(lines) and not any(match["mark"] or match["high"] for match in numbered.values()):
        return [Result(face, face, _bare(line), number) for face, (number, line) in enumerate(lines.items(), first)]
    if unnumbered := lines.keys() - numbered.keys():
        message = _(
            "Line %(line)s has no number, and line %(other)s has. Number every line, "
            "or put a dash before a result that begins with a number of its own."
        )
        raise BadInput(message, line=min(unnumbered), other=min(numbered))
    return [_numbered(number, match) for number, match in numbered.items()]


def _numbered(line: int, match: re.Match[str]) -> Result:
    low, high = _face(match["low"]), _face(match["high"] or match["low"])
    if low > high:
        raise BadInput(_("Line %(line)s: the range runs backwards."), line=line)
    if not (text := _bare(match.string[match.end() :])):
        raise BadInput(_("Line %(line)s has a number and no result."), line=line)
    return Result(low, high, text, line)


def _face(digits: str) -> int:
    """Dice show 10 as 0, and 100 as 00."""
    return int(digits) or int(f"1{digits}")


def _bare(text: str) -> str:
    cells = filter(None, (" ".join(cell.split()) for cell in text.strip(" \t|").split("\t")))
    joined = " · ".join(cells)
    return joined[bullet.end() :] if (bullet := BULLET.match(joined)) else joined


def _require_whole(table: Table) -> None:
    lowest, highest = table.count, table.count * table.sides
    due, earlier = lowest, 0
    for result in table.results:
        if result.low < lowest or result.high > highest:
            number = result.low if result.low < lowest else result.high
            message = _("Line %(line)s: %(formula)s never rolls %(number)s.")
            raise BadInput(message, line=result.line, formula=table.formula, number=number)
        if result.low < due:
            message = _("Line %(line)s: the number %(number)s is on line %(other)s too.")
            raise BadInput(message, line=result.line, number=result.low, other=earlier)
        if result.low > due and not earlier:
            message = _(
                "Line %(line)s: no result comes before it for %(number)s. For dice such as 2d6, name them on the "
                "first line. Put a dash before a result that begins with a number of its own."
            )
            raise BadInput(message, line=result.line, number=due)
        if result.low > due:
            raise BadInput(_("Line %(line)s: no result comes before it for %(number)s."), line=result.line, number=due)
        due, earlier = result.high + 1, result.line
    if due <= highest:
        raise BadInput(_("Line %(line)s: no result comes after it for %(number)s."), line=earlier, number=due)
