from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from campaign import games


class FateClockConfig(AppConfig):
    name = "sheets.fateclock"

    def ready(self) -> None:
        from sheets.fateclock import actions, grains, house_rules, imported_events, party, pasting, sample, waiting

        games.register(
            games.Game(
                key="fateclock",
                title=_("Fate Clock"),
                summary=_("Seven stats in stars, HP and SP, and a clock that every roll brings closer to striking."),
                actions=actions.ACTIONS,
                house_rules=house_rules.FateClockHouseRules,
                party=party.FateClockParty,
                sample=sample.fill,
                outcomes=("fate", "damage", "provokes"),
                entry_tools="fateclock/entry_tools.html",
                after_undo=grains.take_back,
                check_imported=imported_events.check_entry,
                read_sheet=pasting.read_sheet,
                prompts=waiting.PROMPTS,
            )
        )
