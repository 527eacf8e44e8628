"""What every action is: a form that can perform itself, and knows how to be a dialog."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from http import HTTPStatus
from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.errors import FORBIDDEN, Rejected, forbidden
from campaign.fields import DiceField, FlagField, TextField
from campaign.models import Member, Topic, Undoer

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from campaign.play import Played
    from campaign.turn import Turn


class Repeated(list[str]):
    """The values of a name that a page sent more than once. For a single field the last one counts."""


def takes_list(field: forms.Field) -> bool:
    return isinstance(field, forms.MultipleChoiceField) or getattr(field, "takes_list", False)


class Action(forms.Form):
    topic: ClassVar[Topic] = Topic.TABLE
    gm_only: ClassVar[bool] = False
    undoer: ClassVar[Undoer] = Undoer.AUTHOR
    works_in_archive: ClassVar[bool] = False

    # The dialog. Only one that `rolls` offers secret and entered dice.
    title: StrOrPromise = ""
    button: ClassVar[StrOrPromise] = _("Done")
    about: StrOrPromise = ""
    rolls: ClassVar[bool] = False
    # Fields that the control which opened the dialog has settled, and so are not asked again.
    settled: ClassVar[tuple[str, ...]] = ("actor",)
    # Fields folded under "More".
    more: ClassVar[tuple[str, ...]] = ("reason", "secret")
    # Fields folded under "What it does".
    workings: ClassVar[tuple[str, ...]] = ()
    # A field whose choices are the dialog's submit buttons: picking a target is the second tap of an attack.
    choose: str = ""
    # A list field whose choices are ticked, each with its `tick_hint` beside it: the targets of a spell.
    tick: ClassVar[str] = ""
    dialog_template: ClassVar[str] = "campaign/dialog.html"

    reason = TextField(label=_("Reason"), required=False, max_length=limits.REASON)
    secret = FlagField(label=_("In secret"), help_text=_("Only you and the GM will see it."))
    dice = DiceField(
        label=_("Dice rolled elsewhere"),
        required=False,
        help_text=_("Their faces in order, such as “14 3”. The server rolls any that are missing."),
    )
    force = FlagField(label=_("Past the limit"))

    def __init__(self, member: Member, data: Mapping[str, Any]) -> None:
        super().__init__(dict(data), label_suffix="")
        self.member = member
        self.campaign = member.campaign
        self.given = frozenset(data)
        self.set_up()
        self.data = values = {**self.defaults(), **data}  # a bound form ignores `initial`
        for name, field in self.fields.items():
            value = values.get(name)
            if takes_list(field) and not isinstance(value, list | None):
                values[name] = [value]
            elif isinstance(value, Repeated) and not takes_list(field):
                values[name] = value[-1]

    def set_up(self) -> None:
        """Add the fields that depend on the campaign."""

    def defaults(self) -> dict[str, Any]:
        """Values for the fields that were not given."""
        return {name: field.initial for name, field in self.fields.items() if field.initial is not None}

    def require_permission(self) -> None:
        if self.gm_only and not self.member.is_gm:
            raise forbidden(str(_("Only the GM can do this.")))
        if self.campaign.archived and not self.works_in_archive:
            raise Rejected(HTTPStatus.CONFLICT, str(_("This campaign is archived. The GM can restore it.")))

    def screen(self) -> dict[str, Any]:
        """Make the checks that need no rows, before the lock is taken. Returns what `read_ahead` made of the data."""
        self._require_fit()
        prepared = self.read_ahead()
        self.data = {**self.data, **prepared}
        return prepared

    def read_ahead(self) -> dict[str, Any]:
        """Slow work that needs no rows, such as reading a file. The results, by field, replace what was sent."""
        return {}

    def values_of(self, names: Collection[str]) -> dict[str, Any]:
        """Clean these fields alone, for `read_ahead`."""
        part = forms.Form(self.data)
        part.fields = {name: self.fields[name] for name in names}
        if not part.is_valid():
            raise Rejected.by_form(part)
        return part.cleaned_data

    def validate(self) -> None:
        self._require_fit()
        if not self.is_valid():
            raise Rejected.by_form(self)

    def _require_fit(self) -> None:
        self.require_permission()
        if misfits := self.misfits():
            message = " ".join(f"{name}: {problem}" for name, (problem,) in misfits.items())
            raise Rejected(HTTPStatus.BAD_REQUEST, message, misfits)

    def misfits(self) -> dict[str, list[str]]:
        """The first few values that Django would drop or turn into text without a word, or would be long over."""
        misfits: dict[str, list[str]] = {}
        for name, value in self.data.items():
            if (field := self.fields.get(name)) is None:
                shown = name[: limits.NAME].encode(errors="replace").decode()
                misfits[shown] = [str(_("This action has no such field."))]
            elif isinstance(value, list | dict) and not (takes_list(field) or isinstance(field, forms.JSONField)):
                misfits[name] = [str(_("Expected a single value."))]
            elif takes_list(field) and len(value or ()) > limits.ROWS:
                misfits[name] = [_("The limit of values in one list is %(limit)s.") % {"limit": limits.ROWS}]
            if len(misfits) == limits.WRONG_FIELDS:
                break
        return misfits

    def perform(self, turn: Turn) -> None:
        raise NotImplementedError

    @classmethod
    def next_url(cls, played: Played) -> str:
        """Where the browser goes afterwards, if it does not stay."""
        return ""

    @property
    def may_enter_dice(self) -> bool:
        return self.member.is_gm or bool(self.campaign.rules["players_enter_dice"])

    def clean_dice(self) -> list[int]:
        faces: list[int] = self.cleaned_data["dice"]
        if faces and not self.may_enter_dice:
            raise ValidationError(_("In this campaign only the GM may enter dice."), code=FORBIDDEN)
        return faces

    def clean_force(self) -> bool:
        if self.cleaned_data["force"] and not self.member.is_gm:
            raise ValidationError(_("Only the GM can do this."), code=FORBIDDEN)
        return bool(self.cleaned_data["force"])

    # The hooks below serve the dialog alone. `cleaned_data` holds whatever is valid so far.

    def suggestions(self) -> dict[str, Any]:
        """What a dialog opens with, besides the defaults."""
        return {}

    def revisions(self) -> dict[str, Any]:
        """What a dialog puts in place of values that it was sent, such as a ware's numbers once its name is typed."""
        return {}

    def omitted(self) -> Collection[str]:
        """Fields that make no sense to ask for now."""
        return ()

    def subtitle(self) -> str:
        return ""

    def preview(self) -> str:
        """What will happen: a price, the odds. Asked once all but `choose` is valid; a `Refusal` is shown instead."""
        return ""

    def hint(self, choice: Any) -> str:
        """A few words on one of `choose`'s buttons, given its cleaned value. A `Refusal` is shown instead."""
        return ""

    def tick_hint(self, choice: Any) -> str:
        """A few words beside one of the rows that `tick` offers, ticked or not. A `Refusal` is shown instead."""
        return ""
