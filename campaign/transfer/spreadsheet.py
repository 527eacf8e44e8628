"""The log as CSV, for a spreadsheet."""

import csv
import re
from collections.abc import Generator, Iterator
from typing import Any

from django.utils import formats, translation
from django.utils.translation import gettext as _

from campaign.log import wording
from campaign.models import Audience, Campaign, Member, Topic
from campaign.secrecy import Entry, Reader
from campaign.transfer.exporting import PAGE

SEPARATORS = {"comma": ",", "semicolon": ";"}
# Excel holds 32,767 UTF-16 units in a cell, and a character can take two.
CELL = 16_000
# A cell's start, and wherever one would start if the file were opened with another separator.
FORMULA_START = re.compile(r"""(^\s*|[,;\t\r\n]"*)(?=[=+\-@＝＋－＠])""")


class Echo:
    def write(self, line: str) -> str:
        return line


def usual_separator() -> str:
    """Excel splits at commas only where the decimal mark is a point."""
    return "semicolon" if formats.get_format("DECIMAL_SEPARATOR") == "," else "comma"


def log_file(member: Member, separator: str, language: str, site: str) -> Generator[str]:
    """Oldest first. `site` is what a link starts with."""
    writer = csv.writer(Echo(), delimiter=SEPARATORS[separator])
    with translation.override(language):
        yield "\ufeff"  # Without it Excel reads UTF-8 as Windows-1251.
        yield writer.writerow(_headings())
        for entry in _entries(member):
            for row in _rows(member.campaign, entry, site):
                yield writer.writerow([as_text(cell) if isinstance(cell, str) else cell for cell in row])


def as_text(cell: str) -> str:
    """With an apostrophe before it, a formula is shown and not run."""
    return FORMULA_START.sub(r"\1'", cell)


def _entries(member: Member) -> Iterator[Entry]:
    reader, after = Reader.of(member), 0
    events = reader.events(member.campaign).order_by("number")
    while page := list(events.filter(number__gt=after)[:PAGE]):
        yield from map(reader.read, page)
        after = page[-1].number


def _headings() -> list[str]:
    return [
        *(_("No."), _("Time, UTC"), _("Player"), _("Character"), _("Topic"), _("What happened"), _("Reason")),
        *(_("Dice thrown"), _("Roll's total"), _("Succeeded"), _("Marks"), _("Link")),
    ]


def _rows(campaign: Campaign, entry: Entry, site: str) -> Iterator[list[Any]]:
    """One row, unless the text is too long for a cell: the rest of it follows under the same number."""
    text = wording.as_text(campaign, entry)
    actor, total, success = (entry.facts.get(name) for name in ("actor", "total", "success"))
    marks = {
        _("secret"): entry.audience != Audience.ALL,
        _("dice entered by hand"): entry.has_entered_dice,
        _("past the limit, by the GM's will"): entry.forced,
        _("imported from a file"): entry.imported,
        _("undone"): entry.undone,
    }
    yield [
        entry.number,
        f"{entry.created_at:%Y-%m-%d %H:%M:%S}",
        entry.author_name,
        actor if isinstance(actor, str) else "",
        str(Topic(entry.topic).label),
        text[:CELL],
        entry.reason,
        " ".join(f"d{die['sides']}({die['face']})" for die in entry.dice),
        total if type(total) is int else "",
        wording.in_words(None, success) if isinstance(success, bool) else "",
        " · ".join(mark for mark, applies in marks.items() if applies),
        site + entry.url,
    ]
    for start in range(CELL, len(text), CELL):
        yield [entry.number, "", "", "", "", text[start : start + CELL], *[""] * 6]
