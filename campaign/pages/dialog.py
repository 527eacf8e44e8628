"""An action laid out as a dialog: what to ask, what to fold away, and what will happen."""

import hashlib
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from django.forms import BoundField
from django.forms.utils import ErrorDict
from django.utils.functional import cached_property

from campaign.actions.base import Action
from campaign.errors import STATUS_BY_CODE, Rejected, worded
from campaign.models import Member, Row
from rules.errors import Refusal

COMMON = ("reason", "secret", "dice")


@dataclass(frozen=True)
class Forecast:
    text: str
    is_refusal: bool = False


class Choice(NamedTuple):
    value: Any
    label: str
    hint: Forecast


@dataclass(frozen=True)
class Tick:
    row: Row
    hint: Forecast
    is_on: bool
    label: str


@dataclass(frozen=True)
class Listing:
    """A field's choices: those in view, and the allies who are folded away under them."""

    shown: Sequence[Any]
    folded: Sequence[Any]
    has_folded_tick: bool = False

    @property
    def is_open(self) -> bool:
        return self.has_folded_tick or not self.shown


class Dialog:
    def __init__(
        self,
        member: Member,
        form: type[Action],
        data: Mapping[str, Any],
        *,
        opening: bool = False,
        unsettled: Collection[str] = (),
    ) -> None:
        """`unsettled` are the fields that the dialog was already asking for, and so goes on showing."""
        first = _cleaned(form(member, data))
        first.require_permission()
        # An unticked list of checkboxes is absent too, and must not tick itself again.
        suggested = {
            name: value for name, value in first.suggestions().items() if opening or not isinstance(value, list)
        }
        revised = first.revisions()
        self.action = _cleaned(form(member, suggested | dict(data) | revised)) if suggested or revised else first
        self._problems = self.action.errors.as_data()
        self._settled = [name for name in self.action.settled if name not in unsettled]
        self._chosen = self._settle_choice()
        self.show_errors(None)

    def _settle_choice(self) -> str:
        """If the control has made the final choice too, one button is left. Returns that field's name."""
        name = self.action.choose
        if not (name in self._settled and self.action.cleaned_data.get(name)):
            return ""
        self.action.choose = ""
        return name

    def require_settled(self) -> None:
        """There is nothing to ask if the character or item that the control named is gone, or not the member's."""
        for name in self._settled:
            for error in self._problems.get(name, ()):
                if error.code in STATUS_BY_CODE:
                    raise Rejected(STATUS_BY_CODE[error.code], error.messages[0])

    def show_errors(self, rejected: Rejected | None) -> None:
        """A dialog is always bound, for its preview, but complains only after it was sent."""
        self.action._errors = errors = ErrorDict()  # type: ignore[attr-defined]  # Django has no other way to clear them
        self.error = ""
        if rejected:
            shown = {field.name for field in self._asked}
            errors |= {name: self.action.error_class(texts) for name, texts in rejected.fields.items() if name in shown}
            self.error = "" if errors and errors.keys() == rejected.fields.keys() else rejected.message

    @cached_property
    def hidden(self) -> list[BoundField]:
        action = self.action
        settled = [
            name for name in self._settled if action.data.get(name) not in (None, "") and name not in self._problems
        ]
        return [field for field in action if field.is_hidden or field.name in settled]

    @cached_property
    def _asked(self) -> list[BoundField]:
        action = self.action
        skipped = {"force", action.choose, *action.omitted(), *(field.name for field in self.hidden)}
        if not action.rolls:
            skipped |= {"secret", "dice"}
        if not action.may_enter_dice:
            skipped.add("dice")
        fields = [field for field in action if field.name not in skipped]
        return sorted(fields, key=lambda field: field.name in COMMON)

    @property
    def unsettled(self) -> list[str]:
        asked = [*(field.name for field in self._asked), self.action.choose]
        return [name for name in asked if name in self.action.settled]

    @property
    def main(self) -> list[BoundField]:
        return [field for field in self._asked if field.name not in {*self.action.more, *self.action.workings, "dice"}]

    @property
    def workings(self) -> list[BoundField]:
        return [field for field in self._asked if field.name in self.action.workings]

    @property
    def workings_have_errors(self) -> bool:
        return any(field.errors for field in self.workings)

    @property
    def more(self) -> list[BoundField]:
        return [field for field in self._asked if field.name in {*self.action.more, "dice"}]

    @property
    def more_has_errors(self) -> bool:
        return any(field.errors for field in self.more)

    @cached_property
    def preview(self) -> Forecast:
        return self._forecast(self._promise)

    def _promise(self) -> str:
        action = self.action
        text = action.preview()
        return f"{text} {action.hint(action.cleaned_data[self._chosen])}".strip() if self._chosen else text

    @property
    def stamp(self) -> str:
        """What the dialog asks and what it promises, as two digests. It is sent back with the action."""
        asked = {field.name: self.action.cleaned_data.get(field.name) for field in self._asked}
        return f"{_digest(repr([asked[name] for name in asked if name not in COMMON]))} {_digest(self.preview.text)}"

    def breaks_promise(self, stamp: str) -> bool:
        """Whether the very same answers now come to something other than what the dialog showed for them."""
        is_same_question = stamp.partition(" ")[0] == self.stamp.partition(" ")[0]
        return is_same_question and stamp != self.stamp and bool(self.preview.text) and not self.preview.is_refusal

    @property
    def choices(self) -> list[Choice]:
        field = self.action.fields[self.action.choose]
        offered = field.widget.choices
        return [Choice(value, label, self._forecast(partial(self._hint, str(value)))) for value, label in offered]

    @property
    def ticks(self) -> list[Tick]:
        action = self.action
        field: Any = action.fields[action.tick]
        ticked = set(map(str, action.data.get(action.tick) or ()))
        hints = ((row, self._forecast(partial(action.tick_hint, row), despite=action.tick)) for row in field.offered())
        return [Tick(row, hint, str(row.pk) in ticked, field.name_of(row)) for row, hint in hints]

    @cached_property
    def choice_listing(self) -> Listing:
        choices, folded = self.choices, self._folded(self.action.choose)
        return Listing(
            [each for each in choices if each.value not in folded], [each for each in choices if each.value in folded]
        )

    @cached_property
    def tick_listing(self) -> Listing:
        ticks, folded = self.ticks, self._folded(self.action.tick)
        away = [tick for tick in ticks if tick.row.pk in folded]
        return Listing([tick for tick in ticks if tick.row.pk not in folded], away, any(tick.is_on for tick in away))

    def _folded(self, name: str) -> Collection[int]:
        """Only a field of characters has any."""
        return getattr(self.action.fields[name], "folded_ids", ())

    def _hint(self, value: str) -> str:
        return self.action.hint(self.action.fields[self.action.choose].clean(value))

    def _forecast(self, ask: Callable[[], str], despite: str = "") -> Forecast:
        """Ask the action what will happen, once all but the final choice is valid."""
        try:
            return Forecast(ask() if self._problems.keys() <= {self.action.choose, despite} else "")
        except Refusal as refusal:
            return Forecast(worded(refusal), is_refusal=True)


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()


def _cleaned(action: Action) -> Action:
    with suppress(Refusal, Rejected):
        action.full_clean()
    return action
