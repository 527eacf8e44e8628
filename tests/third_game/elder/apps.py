from django.apps import AppConfig

from campaign import games


class ElderConfig(AppConfig):
    name = "tests.third_game.elder"

    def ready(self):
        from campaign.house_rules import HouseRules
        from sheets.actions import effects
        from sheets.party import Party
        from tests.third_game.elder import models
        from tests.third_game.skirmish import actions, sample

        class ElderParty(Party):
            model = models.Character

        table = actions.ACTIONS | {
            "add_effect": effects.AddEffect,
            "edit_effect": effects.EditEffect,
            "remove_effect": effects.RemoveEffect,
        }
        games.register(games.Game("elder", "Elder", "One check.", table, HouseRules, ElderParty, sample.fill))
