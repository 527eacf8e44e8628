from base64 import b64decode

from django import forms
from django.utils.translation import gettext_lazy as _

from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from sheets.actions.base import CharacterAction, keep_if_veiled
from sheets.fields import CharacterField
from sheets.models import Portrait, Role
from sheets.party import C


class PortraitAction(CharacterAction[C]):
    topic = Topic.SHEETS

    actor = CharacterField(own=True, also=[Role.BESTIARY, Role.WAITING], label=_("Character"))

    def hang(self, turn: Turn, digest: str) -> None:
        turn.change(self.character, portrait=digest)
        keep_if_veiled(turn, self.character)
        turn.log("portrait", actor=self.character, removed=not digest)


class SetPortrait(PortraitAction[C]):
    """In no table of actions, since it trusts its picture: the upload view makes that before the lock is taken."""

    picture = forms.CharField()

    def perform(self, turn: Turn) -> None:
        self.hang(turn, Portrait.keep(self.campaign, b64decode(self.cleaned_data["picture"])))


class RemovePortrait(PortraitAction[C]):
    def perform(self, turn: Turn) -> None:
        if not self.character.portrait:
            raise Refusal(gettext_noop("This character has no portrait."))
        self.hang(turn, "")
