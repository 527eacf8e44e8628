"""Special abilities and spells."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.fateclock import combat, powers
from rules.notation import parse
from sheets.actions.base import CharacterAction
from sheets.fateclock import words, wounds
from sheets.fateclock.actions.health import AimedDeed, RecipientField
from sheets.fateclock.models import Character, Power
from sheets.fateclock.models.power import NOT_CASTING
from sheets.fields import EntryField


class UsePower(AimedDeed):
    title = _("On whom?")
    topic = Topic.MAGIC
    settled = ("actor", "power")
    choose = "target"

    power = EntryField("powers", label=_("Power"))
    target = RecipientField("power")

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

    def hint(self, choice: Character) -> str:
        parts = [gettext("the cast's target")] if choice.pk == self.used.cast_target_id else []
        if not self.used.damage:
            parts.append(words.help_for(choice, self.used, self.member))
        elif choice.is_open_to(self.member):
            parts.append(wounds.prospect(self.used.damage, 0, choice, self._ac_of(choice)))
        return " · ".join(filter(None, parts))

    def do(self, turn: Turn) -> None:
        actor, power, step, target = self.character, self.used, self.step, self._target()
        self.require_target(target, harms=bool(power.damage))
        wounds.set_pools(turn, actor, actor.pools.hurt(sp=step.cost))
        turn.log("use_power", actor=actor, power=actor.veil(power), target=None if target == actor else target)
        if power.turns > 1:
            turn.note(cast=actor.veil({"done": step.cast.done, "turns": power.turns}), lands=step.lands)
        if step.cost and actor.spirit_broken:
            turn.note(spirit_broken=actor.veil(True))
        if step.lands:
            turn.change(power, **NOT_CASTING)
            self._land(turn, target)
        else:
            turn.change(power, cast_done=step.cast.done, cast_turn=step.cast.turn, cast_target=target)

    def _target(self) -> Character:
        """Whoever is named; else the one that a cast was begun on; else oneself."""
        named: Character | None = self.cleaned_data["target"]
        if named or not self.used.cast_done:
            return named or self.character
        first = self.party.find(self.used.cast_target_id or 0)
        if first is None or first.archived or (first.is_dead and self.used.damage):
            raise Refusal(gettext_noop("The target of this cast is gone. Choose another."))
        return first

    def _land(self, turn: Turn, target: Character) -> None:
        if self.used.damage:
            hit = combat.Hit(parse(self.used.damage).roll(turn.dice), bonus=0, ac=self._ac_of(target))
            turn.note(**wounds.deal(turn, self.character, target, hit))
        healed = self.character if self.used.damage else target
        if (healings := wounds.mend(turn, self.character, healed, self.used)) and healed != target:
            turn.note(drains=True)
        turn.note(healings=healings, status=target.status)

    def _ac_of(self, target: Character) -> int:
        return combat.ac_against(target.ac, pierces=self.used.pierces)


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
        turn.change(power, **NOT_CASTING)
        turn.log("interrupt", actor=self.character, power=self.character.veil(power))
