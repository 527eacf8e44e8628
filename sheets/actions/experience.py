from typing import Any, ClassVar

from django.utils.translation import gettext_lazy as _

from campaign.errors import forbidden
from campaign.fields import NumberField
from campaign.models import Topic
from campaign.turn import Turn
from sheets.actions.base import SheetAction
from sheets.fields import CharacterField
from sheets.party import C


class AwardXp(SheetAction[C]):
    title = _("Award experience")
    button = _("Award")
    topic = Topic.GROWTH
    dialog_template = "sheets/award_xp.html"
    # The game's usual awards, a button each.
    presets: ClassVar[tuple[int, ...]] = ()

    targets = CharacterField(many=True, own=True, where=lambda each: not each.is_foe, label=_("To whom"))
    amount = NumberField(label=_("Amount"), min_value=1)

    def award(self, turn: Turn, character: C, amount: int) -> dict[str, Any]:
        """Give one character the experience, and return the facts of it."""
        raise NotImplementedError

    def require_permission(self) -> None:
        super().require_permission()
        if not self.member.is_gm and not self.campaign.rules["players_track_xp"]:
            raise forbidden(str(_("In this campaign experience comes from the GM.")))

    def suggestions(self) -> dict[str, Any]:
        return {"targets": [hero.pk for hero in self.party.present_heroes if hero.is_run_by(self.member)]}

    def perform(self, turn: Turn) -> None:
        amount = self.cleaned_data["amount"]
        targets = self.cleaned_data["targets"]
        results = [each.veil({"target": each, **self.award(turn, each, amount)}) for each in targets]
        if not any(each.is_public for each in targets):
            turn.keep_from_players()
        turn.log("award_xp", amount=amount, results=results)
