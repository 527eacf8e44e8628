from rules.rogues import growth
from sheets.models import Role, Side
from sheets.party import Party
from sheets.rogues.models import Character


class RoguesParty(Party[Character]):
    model = Character
    level_cost = growth.XP_PER_LEVEL

    @property
    def yet_to_act(self) -> list[Character]:
        """Those who still have this round's action, the side that goes first before the other."""
        able = [each for each in self.visible if each.status == "ok" and not each.hidden and not each.has_acted]
        fighters = [each for each in able if each.role != Role.PROPERTY]
        return sorted(fighters, key=lambda each: each.is_foe != (self.scene.first_side == Side.FOES))
