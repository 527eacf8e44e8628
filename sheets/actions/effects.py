"""The list of effects, for a game whose characters have one. What an effect does is the game's business."""

from django.utils.translation import gettext_lazy as _

from campaign.models import Topic
from sheets.actions.entries import AddEntry, EditEntry, RemoveEntry
from sheets.party import C


class AddEffect(AddEntry[C]):
    noun = "effect"
    title = _("A new effect")
    topic = Topic.MAGIC


class EditEffect(EditEntry[C]):
    noun = "effect"
    title = _("Change the effect")
    topic = Topic.MAGIC

    def never_shown(self) -> set[str]:
        return set() if self.member.is_gm else super().never_shown()


class RemoveEffect(RemoveEntry[C]):
    noun = "effect"
    topic = Topic.MAGIC
