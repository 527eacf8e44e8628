from django.utils.translation import gettext

from rules.rogues import growth
from sheets.models import Role, Side
from sheets.party import Party
from sheets.rogues.models import Character

MOST_FOES_NAMED = 6


class RoguesParty(Party[Character]):
    model = Character
    level_cost = growth.XP_PER_LEVEL

    @property
    def yet_to_act(self) -> list[str]:
        """Those who still have this round's action, the side that goes first before the other. A crowd is counted."""
        able = [each for each in self.visible if each.status == "ok" and not each.hidden and not each.has_acted]
        allies = [each.name for each in able if not each.is_foe and each.role != Role.PROPERTY]
        foes = [each.name for each in able if each.is_foe]
        if len(foes) > MOST_FOES_NAMED:
            foes = [gettext("foes (%(count)s)") % {"count": len(foes)}]
        return foes + allies if self.scene.first_side == Side.FOES else allies + foes
