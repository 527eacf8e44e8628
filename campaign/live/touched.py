"""What a turn has written, and so which drawn parts of pages it outdates.

A campaign has marks, each the number of the last event that moved it:

- `changed`, for a whole panel, moves with any write.
- `reshaped`, for `{% kept %}` parts, moves with any write but one to `running_fields`.
- `FRAME`, for `{% steady %}` parts, moves with `reshaped`, but not for a write to what a character carries.
- `FIGURES`, for the faces of tokens, moves with `FRAME`, and with a character's `running_fields` too.
- `touched`, for a character's line, moves with a write to that character or its lists, or to the table as a whole.
- `REGION`, for a panel's region, moves with a write to a row that it shows, such as a token.

A write to what no page of play shows, such as the library, moves none.
"""

from collections.abc import Collection

from campaign.models import Campaign, Event, Row, Topic
from campaign.models.lookup import update_row

# In `Campaign.touched`, what stands for every character that it does not name.
EVERYONE = "all"
# Three more marks are kept there too.
FRAME = "frame"
FIGURES = "figures"
REGION = "region"


def version_of(campaign: Campaign, *subjects: int | str | None) -> int:
    """The latest of these marks, each given by its name or by a character's id."""
    versions: dict[str, int] = campaign.touched
    return max(versions.get(str(subject)) or versions.get(EVERYONE, 0) for subject in subjects)


class Touched:
    def __init__(self) -> None:
        self._outlines: dict[Row, object] = {}
        self._owners: dict[Row, str] = {}
        self._touched: set[str] = set()
        self._at_table: set[Row] = set()
        self._carried: set[Row] = set()
        self._has_written_aside = False
        self._has_written = False
        self._has_reshaped = False

    def watch(self, row: Row) -> None:
        """Call before setting any of its fields: an item that is given away changes two sheets."""
        if row not in self._outlines:
            self._outlines[row], self._owners[row] = row.outline, _owner(row)
            if row.shows_at_table(()):
                self._at_table.add(row)
            if row.is_carried:
                self._carried.add(row)

    def wrote(self, row: Row, names: Collection[str]) -> None:
        if row not in self._at_table and not row.shows_at_table(names):
            self._wrote_aside(row)
            return
        self._has_written = True
        reshapes = not set(names) <= set(row.running_fields) or row.outline != self._outlines[row]
        self._has_reshaped |= reshapes
        if not (row in self._carried and row.is_carried):
            if reshapes:
                self._touched.add(FRAME)
            if reshapes or row.subject:
                self._touched.add(FIGURES)
        if row.subject or (reshapes and not isinstance(row, Event)):
            self._touched |= {self._owners[row], _owner(row)}

    def created(self, row: Row) -> None:
        if not row.shows_at_table(()):
            self._wrote_aside(row)
            return
        self._has_written = self._has_reshaped = True
        self._touched.add(_owner(row))
        if not row.is_carried:
            self._touched |= {FRAME, FIGURES}

    def store(self, event: Event) -> None:
        campaign, number = event.campaign, event.number
        is_explained = self._has_written or self._has_written_aside or event.dice or event.topic == Topic.NOTES
        # Any other action has changed what is no row, such as who sits at the table.
        if not is_explained or event.topic == Topic.TABLE or EVERYONE in self._touched:
            update_row(campaign, changed=number, reshaped=number, touched={EVERYONE: number})
            return
        marks: dict[str, object] = {"changed": number} if self._has_written else {}
        if self._has_reshaped:
            marks["reshaped"] = number
        if self._touched:
            marks["touched"] = campaign.touched | dict.fromkeys(self._touched, number)
        update_row(campaign, **marks)

    def _wrote_aside(self, row: Row) -> None:
        self._has_written_aside = True
        if row.is_in_region:
            self._touched.add(REGION)


def _owner(row: Row) -> str:
    return str(row.subject.pk) if row.subject else EVERYONE
