"""How much one action may write, while every other writer waits for it."""

from collections.abc import Iterable, Mapping
from typing import Any

from campaign import limits
from campaign.models.rows import Row
from rules.errors import Refusal, gettext_noop


class Allowance:
    """Sees every value before it is stored, and raises `Refusal` at one that is too much."""

    def __init__(self) -> None:
        self._text_bytes = 0

    def spend(self, values: Iterable[object]) -> None:
        for value in values:
            if isinstance(value, int) and abs(value) > limits.NUMBER:
                raise Refusal(gettext_noop("No number on a sheet can pass %(limit)s."), limit=limits.NUMBER)
            if isinstance(value, str):
                self._text_bytes += len(value.encode())
        if self._text_bytes > limits.TEXT_MB * limits.MB:
            message = gettext_noop("Too much at once. The limit of text for one action is %(limit)s MB.")
            raise Refusal(message, limit=limits.TEXT_MB)


def too_many_rows(limit: int) -> Refusal:
    message = gettext_noop("Too much at once. The limit of characters and entries for one action is %(limit)s.")
    return Refusal(message, limit=limit)


def require_room_for_text(differences: Mapping[Row, Mapping[str, tuple[Any, Any]]]) -> None:
    """Only growth is checked, so a campaign that is past the limit can be played and trimmed."""
    on_sheets = [(row.subject, _growth(row, difference)) for row, difference in differences.items() if row.subject]
    if sum(growth for _character, growth in on_sheets) > limits.UNCOUNTED_TEXT:
        character, _its_growth = on_sheets[-1]  # Any of them counts the whole campaign.
        character.require_room_for_text()


def _growth(row: Row, difference: Mapping[str, tuple[Any, Any]]) -> int:
    is_restored, is_new = difference.get("archived") == (True, False), difference.get("archived") == (None, False)
    if is_restored and row.is_character:
        return limits.TABLE_TEXT  # Its lists come back too, and may hold any amount.
    if is_restored or is_new:
        return sum(map(_length, vars(row).values()))
    return sum(_length(after) - _length(before) for before, after in difference.values())


def _length(value: object) -> int:
    return len(value) if isinstance(value, str) else 0
