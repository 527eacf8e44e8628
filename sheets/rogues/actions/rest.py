from collections import Counter
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.fields import FlagField
from campaign.models import Topic
from campaign.turn import Turn
from rules.rogues import effects, health
from rules.rogues.abilities import Ability
from sheets.actions.base import SheetAction
from sheets.actions.items import use_up
from sheets.actions.rounds import leave_fight
from sheets.fields import CharacterField
from sheets.models import Role
from sheets.rogues.actions.effects import harm_ahead, pass_time
from sheets.rogues.models import Character, Item


class Rest(SheetAction[Character]):
    title = _("Rest and a new day")
    about = _("A meal and a night heal d8 + Constitution. The new day renews every grimoire and ring, for everyone.")
    button = _("Begin the new day")
    topic = Topic.TABLE
    gm_only = True
    rolls = True

    targets = CharacterField(
        label=_("Who ate and slept"), many=True, required=False, where=lambda each: each.is_living_ally
    )
    safe = FlagField(label=_("A safe place"), help_text=_("It heals fully, with no dice."))
    rations = FlagField(
        label=_("Use up rations"),
        help_text=_("One each, from their own pack, their living property's load or the stash. Property needs none."),
    )

    @property
    def sleepers(self) -> list[Character]:
        return [target for target in self.cleaned_data["targets"] if not (target.is_dead or target.is_summoned)]

    def meals(self) -> dict[Character, Item | None]:
        """The stack that each sleeper eats from. Whoever has none still rests: the GM says who ate."""
        if not self.cleaned_data["rations"]:
            return {}
        self.party.load_lists(self.party.everyone, ["items"])
        meals: dict[Character, Item | None] = {}
        eaten: Counter[Item | None] = Counter()
        for sleeper in (each for each in self.sleepers if each.role != Role.PROPERTY):
            food = (item for holder in self._larders(sleeper) for item in holder.inventory if item.ration)
            meals[sleeper] = next((item for item in food if item.quantity > eaten[item]), None)
            eaten[meals[sleeper]] += 1
        return meals

    def _larders(self, sleeper: Character) -> list[Character]:
        """A henchman eats from the master's mule too."""
        master = sleeper.master_id or sleeper.pk
        mules = [each for each in self.party.allies if each.role == Role.PROPERTY and each.master_id == master]
        return [sleeper, *mules, self.party.stash]

    def suggestions(self) -> dict[str, Any]:
        living = [ally.pk for ally in self.party.allies if not (ally.is_dead or ally.hidden or ally.is_summoned)]
        return {"targets": living, "rations": True}

    def preview(self) -> str:
        hungry = ", ".join(sleeper.name for sleeper, meal in self.meals().items() if not meal)
        hunger = hungry and gettext("No ration for: %(names)s. Untick whoever goes hungry.") % {"names": hungry}
        return " ".join(filter(None, [harm_ahead(self.party, effects.DAY), hunger]))

    def perform(self, turn: Turn) -> None:
        pass_time(turn, self.party, effects.DAY)
        meals = self.meals()
        for meal in filter(None, meals.values()):
            use_up(turn, meal)
        nights = [self._sleep(turn, each) | {"no_ration": not meals.get(each, True)} for each in self.sleepers]
        self._begin_day(turn)
        turn.log("rest", day=self.party.scene.day, safe=self.cleaned_data["safe"], nights=nights)

    def _sleep(self, turn: Turn, sleeper: Character) -> dict[str, Any]:
        safe, bonus = self.cleaned_data["safe"], sleeper.bonus(Ability.CONSTITUTION)
        night = health.rest(sleeper.hp, sleeper.hp_max, bonus, turn.dice, safe=safe)
        numbers = {"bonus": bonus, "healed": night.hp - sleeper.hp}
        turn.change(sleeper, hp=night.hp)
        return {"name": sleeper, "dice": night.dice, "sum": sleeper.veil(numbers)}

    def _begin_day(self, turn: Turn) -> None:
        party = self.party
        if party.scene.in_fight:
            leave_fight(turn, party)
        turn.change(party.scene, day=party.scene.day + 1)
        party.load_lists(party.everyone, ["items"])
        for character in party.everyone:
            turn.change(character, intelligence_drain=0)
            for item in character.inventory:
                if item.used:
                    turn.change(item, used=False)
                    turn.leave_unlisted(item)
