from datetime import date, timedelta
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaign.actions.base import Action
from campaign.errors import FORBIDDEN
from campaign.fields import TextField
from campaign.models import Member, Topic, Undoer, Wait
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from sheets.actions.base import SheetAction
from sheets.fields import CharacterField
from sheets.models import Cue
from sheets.party import C

BETWEEN_NUDGES = timedelta(hours=1)
LONGEST_ABSENCE = timedelta(days=366)


class OpenAction(Action):
    """The whole table sees who is waited for, so nothing that changes it is a secret."""

    more: ClassVar[tuple[str, ...]] = ()

    def clean_secret(self) -> bool:
        if self.cleaned_data["secret"]:
            raise ValidationError(_("The whole table sees who is waited for, so this can't be secret."))
        return False

    def omitted(self) -> tuple[str, ...]:
        return ("secret",)


class Pass(SheetAction[C], OpenAction):
    """It spends nothing, so whoever has passed may still act."""

    title = _("Pass")
    topic = Topic.COMBAT

    actor = CharacterField(own=True, required=False, label=_("Character"))

    def clean(self) -> None:
        # Not the field's error, with which the dialog would refuse to open and ask who passes.
        if not (self.cleaned_data.get("actor") or self.has_error("actor") or self.member.is_gm):
            raise ValidationError(_("Say who passes. Only the GM passes for the foes."), code=FORBIDDEN)

    def perform(self, turn: Turn) -> None:
        actor, waiting = self.cleaned_data["actor"], self.party.waiting
        in_fight, passer = self.party.scene.in_fight, actor and actor.pk
        if actor:
            waiting.answer(turn, [actor.pk])
        elif not waiting.unanswered:
            waiting.drop(turn, Cue.Kind.ASKED, Cue.Kind.ANSWERED)
        if not in_fight:
            turn.event.topic = Topic.TABLE
        elif passer not in waiting.passed:
            turn.create(Cue(campaign=self.campaign, character=passer, kind=Cue.Kind.PASSED.value))
        if actor and actor.hidden:
            turn.keep_from_players()
        is_skipped = bool(actor and actor.is_public and actor.player_id not in (self.member.user_id, None))
        turn.log("pass", actor=actor, in_fight=in_fight, skipped=is_skipped)


class AwaitPosts(SheetAction[C], OpenAction):
    title = _("Wait for posts")
    about = _("Each is waited for until they roll, write a note or pass. Then you are.")
    button = _("Wait for them")
    gm_only = True

    targets = CharacterField(
        many=True, where=lambda each: each.is_hero and not (each.is_dead or each.hidden), label=_("Whose posts")
    )

    def suggestions(self) -> dict[str, Any]:
        return {"targets": [hero.pk for hero in self.party.present_heroes]}

    def clean_targets(self) -> Any:
        if not set(self.cleaned_data["targets"]) <= set(self.party.present_heroes):
            raise ValidationError(_("Only a living hero whom the players see can be waited for."))
        return self.cleaned_data["targets"]

    def perform(self, turn: Turn) -> None:
        waiting, targets = self.party.waiting, self.cleaned_data["targets"]
        waiting.drop(turn, Cue.Kind.ANSWERED)
        asked = {cue.character: cue for cue in waiting.cues(Cue.Kind.ASKED)}
        for hero in targets:
            if hero.pk in asked:
                turn.change(asked[hero.pk], reason=turn.event.reason)
            else:
                kind = Cue.Kind.ASKED.value
                turn.create(Cue(campaign=self.campaign, character=hero.pk, kind=kind, reason=turn.event.reason))
        turn.log("await_posts", targets=targets)


class Nudge(SheetAction[C], OpenAction):
    title = _("Nudge those who are waited for?")
    button = _("Nudge")
    gm_only = True
    undoer = Undoer.NOBODY

    def perform(self, turn: Turn) -> None:
        now = timezone.now()
        present = [member.user_id for member in self.campaign.members.all() if not member.is_away]
        waits = list(self.campaign.waits.filter(user_id__in=present))
        if not waits:
            raise Refusal(gettext_noop("No player is waited for, apart from any who are away."))
        due = [wait for wait in waits if wait.nudged_at is None or wait.nudged_at <= now - BETWEEN_NUDGES]
        if not due:
            raise Refusal(gettext_noop("They were nudged less than an hour ago."))
        Wait.objects.filter(pk__in=[wait.pk for wait in due]).update(nudged_at=now)
        nudged = {wait.character for wait in due}
        turn.log("nudge", targets=[each for each in self.party.allies if each.pk in nudged])


class DayField(forms.DateField):
    widget = forms.DateInput(attrs={"type": "date"}, format="%Y-%m-%d")
    # Not the locale's formats, in which 01/02 is another day to each reader.
    input_formats = ("%Y-%m-%d", "%d.%m.%Y")
    default_error_messages = {"invalid": _("Expected a date, such as 2030-01-31 or 31.01.2030.")}

    def to_python(self, value: Any) -> date | None:
        return super().to_python(TextField().to_python(value))


class Away(OpenAction):
    title = _("I will be away")
    button = _("Let everybody know")
    about = _("The table will see it, and you will get no notices from this campaign meanwhile.")
    undoer = Undoer.NOBODY

    until = DayField(label=_("The last day away"), required=False, help_text=_("Leave it empty if you are back."))

    def suggestions(self) -> dict[str, Any]:
        return {"until": str(self.member.away_until)} if self.member.is_away else {}

    def clean_until(self) -> date | None:
        until: date | None = self.cleaned_data["until"]
        today = timezone.localdate()
        if until and not today <= until <= today + LONGEST_ABSENCE:
            raise ValidationError(_("Pick a day from today to a year ahead."))
        return until

    def perform(self, turn: Turn) -> None:
        until = self.cleaned_data["until"]
        Member.objects.filter(pk=self.member.pk).update(away_until=until)
        turn.log("away", player=str(self.member), until=until and f"{until:%d.%m.%Y}")


ACTIONS: dict[str, type[Action]] = {"pass": Pass, "await_posts": AwaitPosts, "nudge": Nudge, "away": Away}
