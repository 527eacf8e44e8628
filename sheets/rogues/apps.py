from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from campaign import games


class RoguesConfig(AppConfig):
    name = "sheets.rogues"

    def ready(self) -> None:
        from sheets.rogues.actions import ACTIONS
        from sheets.rogues.house_rules import RoguesHouseRules
        from sheets.rogues.party import RoguesParty
        from sheets.rogues.sample import fill

        games.register(
            games.Game(
                key="rogues",
                title=_("Rogues and the Grimoire"),
                summary=_("Old-school adventure after Knave: six abilities, a pack of slots, spells in found books."),
                actions=ACTIONS,
                house_rules=RoguesHouseRules,
                party=RoguesParty,
                sample=fill,
                outcomes=("damage", "critical", "fumble", "second_action", "attitude"),
            )
        )
