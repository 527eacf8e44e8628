from campaign.fields import NumberField
from campaign.models import Topic
from sheets import actions as shared
from sheets.actions import creation, experience, foes, health, rolls
from sheets.actions.base import CharacterAction, SheetAction
from sheets.fields import EntryField
from tests.third_game.skirmish import rules


class Check(CharacterAction):
    title = "Check"
    topic = Topic.ROLLS
    rolls = True

    def perform(self, turn):
        actor = self.character
        actor.require_able()
        total, success = rules.check(actor.grit, turn.dice)
        turn.log("check", actor=actor, thrown=turn.dice.thrown, total=actor.veil(total), success=success)


class Request(rolls.RequestRoll):
    def question(self):
        return {}


class Answer(Check):
    request = EntryField("requests")

    def perform(self, turn):
        rolls.mark_answered(turn, self.cleaned_data["request"])
        super().perform(turn)


class Damage(health.Damage):
    def apply(self, turn, target, amount):
        turn.change(target, hp=target.hp - amount)
        return {"points": amount}


class Heal(health.Heal):
    def apply(self, turn, target, amount):
        points = min(amount, target.hp_max - target.hp)
        turn.change(target, hp=target.hp + points)
        return {"points": target.veil(points)}


class AwardXp(experience.AwardXp):
    def award(self, turn, character, amount):
        turn.change(character, xp=character.xp + amount)
        return {}


class AddFoes(foes.AddFoes):
    hp = NumberField(min_value=1, initial=6)

    def build(self):
        return self.party.model(hp=self.cleaned_data["hp"], hp_max=self.cleaned_data["hp"]), []


class RollCharacter(creation.NewCharacter):
    rolls = True

    def perform(self, turn):
        service = {name: self.cleaned_data[name] for name in ("role", "master")}
        made = self.party.model(name="Recruit", grit=turn.dice.roll(1, 3).total, **service)
        turn.log("create", actor=creation.admit(turn, made))


class NextRound(SheetAction):
    topic = Topic.COMBAT
    gm_only = True

    def perform(self, turn):
        turn.change(self.party.scene, round=self.party.scene.round + 1, first_side="party")
        turn.log("next_round", round=self.party.scene.round)


ACTIONS = {
    **shared.ACTIONS,
    "check": Check,
    "request": Request,
    "answer": Answer,
    "damage": Damage,
    "heal": Heal,
    "award_xp": AwardXp,
    "add_foes": AddFoes,
    "roll_character": RollCharacter,
    "next_round": NextRound,
}
