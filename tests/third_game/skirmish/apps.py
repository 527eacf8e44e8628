from django.apps import AppConfig

from campaign import games


class SkirmishConfig(AppConfig):
    name = "tests.third_game.skirmish"

    def ready(self):
        from campaign.house_rules import HouseRules
        from sheets.party import Party
        from tests.third_game.skirmish import actions, models, sample

        class SkirmishParty(Party):
            model = models.Character

        games.register(
            games.Game("skirmish", "Skirmish", "One check.", actions.ACTIONS, HouseRules, SkirmishParty, sample.fill)
        )
