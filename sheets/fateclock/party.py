from typing import Any

from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from campaign.models.lookup import rows_where
from rules.fateclock.house_rules import HouseRules
from sheets.fateclock.house_rules import house_rules_of
from sheets.fateclock.models import Character, Omen
from sheets.fateclock.waiting import FateClockWaiting
from sheets.library.sections import FOES, Section, by_key
from sheets.party import Party


class FateClockParty(Party[Character]):
    model = Character
    waiting_class = FateClockWaiting
    table_lists = ("items", "effects", "powers")
    sections = by_key(
        FOES,
        Section("items", _("Items"), "items", is_shareable=True),
        Section("spells", _("Powers"), "powers", is_shareable=True),
    )

    @cached_property
    def house(self) -> HouseRules:
        return house_rules_of(self.campaign)

    @property
    def grains_to_go(self) -> int:
        return max(1, self.house.clock_size - int(self.scene.clock))

    @property
    def savable(self) -> list[Character]:
        """The dying, while there is time to heal them."""
        return [each for each in self.allies if each.status == "dying" and each.rounds_to_save]

    # What waits for the GM's word. A player gets none of it.

    @cached_property
    def omens(self) -> list[Omen]:
        return rows_where(Omen, campaign_id=self.campaign.pk, told=False, archived=False) if self.member.is_gm else []

    @cached_property
    def past_saving(self) -> list[Character]:
        return [each for each in self._ruled if each.status == "dying" and not each.rounds_to_save]

    @cached_property
    def broken(self) -> list[Character]:
        return [each for each in self._ruled if each.spirit_in_question and not each.is_dead]

    @property
    def _ruled(self) -> list[Character]:
        return self.in_play if self.member.is_gm else []

    def as_json(self) -> dict[str, Any]:
        prompts = [
            *({"action": "tell_omen", "event": omen.struck, "fate": omen.fate} for omen in self.omens),
            *({"action": "declare_dead", "target": each.pk} for each in self.past_saving),
            *({"action": "rule_spirit", "target": each.pk} for each in self.broken),
        ]
        return {**super().as_json(), "prompts": prompts}
