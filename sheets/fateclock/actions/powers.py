"""Special abilities and spells."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.fateclock import powers
from sheets.actions.base import CharacterAction
from sheets.actions.summons import summon
from sheets.fateclock import casts, landing, words, wounds
from sheets.fateclock.actions.aiming import AimedDeed
from sheets.fateclock.models import Character, Power
from sheets.fields import EntryField


class UsePower(AimedDeed):
    topic = Topic.MAGIC
    settled = ("actor", "power", "target")
    source_field = "power"

    power = EntryField("powers", label=_("Power"))

    @property
    def used(self) -> Power:
        power: Power = self.cleaned_data["power"]
        return power

    @property
    def step(self) -> powers.Step:
        actor, scene = self.character, self.party.scene
        return powers.use(self.used.terms, self.used.cast, actor.stars, actor.sp, scene.turn, in_fight=scene.in_fight)

    def forecast(self) -> str:
        step = self.step
        if self.used.cast_done:
            turns = {"done": step.cast.done, "turns": self.used.turns}
            return gettext("Turn %(done)s of %(turns)s of the cast. Its SP are already paid.") % turns
        if 0 < step.cost == self.character.sp:
            return f"{words.summary(self.used)}. " + gettext("This spends the last SP, and the spirit will break.")
        return words.summary(self.used)

    @property
    def kept_ids(self) -> list[int]:
        return self.used.cast_target_ids if "power" in self.cleaned_data else []

    @property
    def takes_nobody(self) -> bool:
        return "power" in self.cleaned_data and bool(self.used.summon_id) and not self.used.reaches_targets

    def suggestions(self) -> dict[str, Any]:
        return super().suggestions() | ({"targets": self.kept_ids} if self.takes_several and self.kept_ids else {})

    def do(self, turn: Turn) -> None:
        actor, power, step, targets = self.character, self.used, self.step, self.aim(turn)
        wounds.set_pools(turn, actor, actor.pools.hurt(sp=step.cost))
        turn.log("use_power", actor=actor, power=actor.veil(power), **landing.aimed_at(actor, targets))
        if power.turns > 1:
            turn.note(cast=actor.veil({"done": step.cast.done, "turns": power.turns}), lands=step.lands)
        if step.cost and actor.spirit_broken:
            turn.note(spirit_broken=actor.veil(True))
        if step.lands:
            casts.stop(turn, power)
            landing.land(turn, actor, power, targets)
            summon(turn, self.party, actor, power)
        else:
            casts.keep(turn, power, step.cast, targets)

    def unnamed(self) -> list[Character]:
        """Those that a cast was begun on, as far as they are still here; else oneself."""
        if not self.used.cast_done:
            return super().unnamed()
        self.party.load(self.kept_ids)
        present = [each for each in map(self.party.find, self.kept_ids) if each and not each.archived]
        if left := [each for each in present if not (each.is_dead and self.needs_the_living(self.used))]:
            return left
        raise Refusal(gettext_noop("The target of this cast is gone. Choose another."))


class Interrupt(CharacterAction[Character]):
    title = _("Break off this cast?")
    about = _("The SP spent on it do not come back.")
    button = _("Break off")
    topic = Topic.MAGIC
    settled = ("actor", "power")

    power = EntryField("powers", label=_("Power"), where=lambda power: power.cast_done)

    def perform(self, turn: Turn) -> None:
        power = self.cleaned_data["power"]
        if not power.cast_done:
            raise Refusal(gettext_noop("This power is not being cast."))
        casts.stop(turn, power)
        turn.log("interrupt", actor=self.character, power=self.character.veil(power))
