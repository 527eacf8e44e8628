from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from campaign import games


class RoguesConfig(AppConfig):
    name = "sheets.rogues"

    def ready(self) -> None:
        from sheets.rogues import actions, house_rules, party, pasting, sample

        games.register(
            games.Game(
                key="rogues",
                title=_("Rogues and the Grimoire"),
                summary=_("Old-school adventure after Knave: six abilities, a pack of slots, spells in found books."),
                actions=actions.ACTIONS,
                house_rules=house_rules.RoguesHouseRules,
                party=party.RoguesParty,
                sample=sample.fill,
                read_sheet=pasting.read_sheet,
                outcomes=("damage", "critical", "fumble", "second_action", "attitude", "took_hold", "feet", "provokes"),
            )
        )
