from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from django.utils.translation import gettext_lazy as _

from campaign.fields import JsonField
from campaign.models import Topic
from campaign.turn import Turn
from sheets.actions.base import SheetAction
from sheets.actions.creation import NewCharacter, admit
from sheets.models import Entry, Portrait
from sheets.party import C
from sheets.transfer import hero_file

if TYPE_CHECKING:
    from campaign.play import Played


class FileField(JsonField):
    def to_python(self, value: Any) -> Any:
        return value if isinstance(value, hero_file.Traveller) else super().to_python(value)


class ImportCharacter(SheetAction[C]):
    """A hero from a file. It may have grown past what a new one is allowed, so the log shows the GM every number."""

    title = _("Bring from a file")
    topic = Topic.SHEETS

    file = FileField(label=_("File"))

    def prepare(self, hero: C, entries: list[Entry]) -> None:
        """A game's last word on the unsaved rows: what it refuses, and what it keeps in step with the scene."""

    def read_ahead(self) -> dict[str, Any]:
        return {"file": hero_file.read(self.values_of(["file"])["file"], self.campaign, self.party.model)}

    def perform(self, turn: Turn) -> None:
        traveller = self.cleaned_data["file"]
        hero = cast("C", traveller.hero)
        hero.campaign = self.campaign
        self.prepare(hero, traveller.entries)
        if traveller.picture:
            hero.portrait = Portrait.keep(self.campaign, traveller.picture)
        turn.log("import_character", actor=admit(turn, hero, traveller.entries))

    @classmethod
    def next_url(cls, played: Played) -> str:
        return NewCharacter.next_url(played)
