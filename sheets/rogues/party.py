from typing import NamedTuple

from django.db.models import Q
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from campaign.live.touched import FRAME, REGION, version_of
from campaign.pages import fragments
from rules.rogues import growth, henchmen
from rules.rogues.gear import Kind
from sheets.library.sections import FOES, Section, by_key
from sheets.models import Role
from sheets.party import Party
from sheets.rogues.board import RoguesBoard
from sheets.rogues.models import Character
from sheets.rogues.waiting import RoguesWaiting


class Stance(NamedTuple):
    is_placed: bool
    is_engaged: bool
    # The ids of the able enemies on the squares around.
    beside: tuple[int, ...] = ()


class RoguesParty(Party[Character]):
    model = Character
    board_class = RoguesBoard
    waiting_class = RoguesWaiting
    sections = by_key(
        FOES,
        Section("items", _("Items"), "items", ~Q(kind=Kind.GRIMOIRE), is_shareable=True),
        # Grimoires are found, never bought.
        Section("spells", _("Spells"), "items", Q(kind=Kind.GRIMOIRE), {"kind": Kind.GRIMOIRE.value}),
    )
    level_cost = growth.XP_PER_LEVEL

    def line_state(self, character: Character) -> bool:
        return character.is_open_to(self.member) and self.stance_of(character).is_engaged

    def next_to(self, character: Character) -> tuple[int, ...]:
        return self.stance_of(character).beside

    def stance_of(self, character: Character) -> Stance:
        """For pages, which are redrawn far more often than tokens move. A turn asks `reach`."""
        return self._stances.get(character.pk) or Stance(is_placed=False, is_engaged=character.engaged)

    @cached_property
    def _stances(self) -> dict[int, Stance]:
        def work_out() -> dict[int, Stance]:
            if not isinstance(board := self.board, RoguesBoard):
                return {}
            beside = {token.character: board.beside(token.creature) for token in board.tokens}
            return {pk: Stance(True, bool(near), tuple(each.pk for each in near)) for pk, near in beside.items()}

        return fragments.latest(self.member, "stances", version_of(self.campaign, FRAME, REGION), work_out)

    @property
    def has_harmful_effects(self) -> bool:
        self.load_lists(self.allies, ["effects"])
        return any(effect.damage for ally in self.allies for effect in ally.running_effects)

    @property
    def overstaffed(self) -> list[Character]:
        """The masters with more henchmen than their Charisma allows."""
        masters = {each.master_id for each in self.allies}
        return [each for each in self.heroes if each.pk in masters and spare_henchmen(self, each, each.charisma)]


def spare_henchmen(party: Party[Character], master: Character, charisma: int) -> int:
    hired = (each for each in party.allies if each.role == Role.HENCHMAN and not each.is_summoned)
    serving = [each for each in hired if each.master_id == master.pk]
    return henchmen.beyond_limit(charisma, [each.status for each in serving])
