"""Actions on the log itself."""

from django.core.exceptions import ValidationError
from django.forms import HiddenInput, Textarea
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.actions.base import Action
from campaign.errors import FORBIDDEN, GONE
from campaign.fields import NumberField, TextField
from campaign.log import undo, wording
from campaign.log.recording import AFTERMATH
from campaign.models import Audience, Event, Topic, Undoer
from campaign.secrecy import REVEALED, Reader, has_unseen
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop


class EventAction(Action):
    """An action about an earlier entry, which its dialog quotes."""

    settled = ("event",)
    event = NumberField(label=_("Log entry"), min_value=1, widget=HiddenInput)

    def clean_event(self) -> Event:
        event = Reader.of(self.member).events(self.campaign).filter(number=self.cleaned_data["event"]).first()
        if event is None:
            raise ValidationError(_("There is no such entry in the log."), code=GONE)
        return event

    @property
    def earlier(self) -> Event:
        event: Event = self.cleaned_data["event"]
        return event

    def share_audience(self, turn: Turn) -> None:
        """Whoever may not see an entry may not see what is done to it."""
        if self.earlier.audience != Audience.ALL:
            turn.event.audience = self.earlier.audience

    def preview(self) -> str:
        return wording.as_html(self.campaign, Reader.of(self.member).read(self.earlier))


class Undo(EventAction):
    title = _("Undo this?")
    about = _("Everything that it changed goes back. The entry stays in the log, struck out.")
    button = _("Undo")
    undoer = Undoer.NOBODY

    def clean_event(self) -> Event:
        event = super().clean_event()
        if not self.member.is_gm and not undo.is_own_slip(self.member, event):
            message = _("You can undo only your own latest action, if it threw no dice. Ask the GM.")
            raise ValidationError(message, code=FORBIDDEN)
        return event

    def perform(self, turn: Turn) -> None:
        undo.revert(turn, self.earlier)
        for aftermath in self.campaign.events.filter(number=self.earlier.number + 1, kind=AFTERMATH):
            turn.write(aftermath, undone=True)
        self.share_audience(turn)
        turn.log("undo", event=self.earlier.number)


class Reveal(EventAction):
    title = _("Show this to everyone?")
    button = _("Reveal")
    gm_only = True

    def perform(self, turn: Turn) -> None:
        if self.earlier.audience == Audience.SECRET:
            turn.change(self.earlier, audience=Audience.ALL)
        elif has_unseen(self.earlier):
            turn.change(self.earlier, ruling=self.earlier.ruling | {REVEALED: True})
        else:
            raise Refusal(gettext_noop("Only a secret entry can be revealed."))
        turn.log("reveal", event=self.earlier.number)


class Note(Action):
    title = _("A note in the log")
    button = _("Write it down")
    topic = Topic.NOTES
    rolls = True
    more = ()

    text = TextField(
        label=_("Text"),
        max_length=limits.NOTES,
        widget=Textarea(attrs={"rows": 4}),
        help_text=_("Markdown works: # scene, **bold**, *italics*, lists, tables and links."),
    )

    def omitted(self) -> tuple[str, ...]:
        return ("reason", "dice")

    def perform(self, turn: Turn) -> None:
        turn.log("note", text=self.cleaned_data["text"])
