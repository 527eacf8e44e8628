"""Time: fights, their rounds, and the end of a mission."""

from django.utils.translation import gettext_lazy as _

from campaign.fields import FlagField
from campaign.models import Topic
from campaign.turn import Turn
from rules.fateclock import health, powers
from sheets.actions import rounds
from sheets.actions.rounds import leave_fight, let_time_pass, run_down_effects
from sheets.actions.summons import dismiss_summons
from sheets.actions.ticking import tick_effects
from sheets.fateclock import wounds
from sheets.fateclock.actions.base import GameAction
from sheets.fateclock.models import Character, Effect
from sheets.models import Side


class TimeAction(GameAction):
    topic = Topic.COMBAT
    gm_only = True

    def begin_round(self, turn: Turn, number: int, first_side: str) -> None:
        let_time_pass(turn)
        turn.change(self.party.scene, round=number, first_side=first_side)
        for character in self.party.in_play:
            turn.change(character, actions_used=0)


class StartFight(TimeAction):
    title = _("Start a fight")

    ambush = FlagField(label=_("An ambush: the foes go first"))

    def perform(self, turn: Turn) -> None:
        ambush = self.cleaned_data["ambush"]
        self.begin_round(turn, 1, Side.FOES.value if ambush else Side.PARTY.value)
        self.party.load_lists(self.party.in_play, ["powers", "effects"])
        for each in self.party.in_play:
            self._carry_over(turn, each)
        turn.log("start_fight", ambush=ambush)

    def _carry_over(self, turn: Turn, character: Character) -> None:
        """The first round is the next one, for a long cast and for a missed turn."""
        for power in character.known_powers:
            turn.change(power, cast_turn=powers.carried_into_fight(power.cast, self.party.scene.turn).turn)
        for effect in character.running_effects:
            if effect.bar == Effect.Bar.SKIP:
                turn.change(effect, turns=health.skip_carried_into_fight(effect.turns))


class EndFight(rounds.EndFight[Character]):
    def perform(self, turn: Turn) -> None:
        super().perform(turn)
        self.party.load_lists(self.party.in_play, ["effects"])
        for each in self.party.in_play:
            for effect in each.running_effects:
                if effect.takes_this_round:
                    turn.remove(effect)


class EndRound(TimeAction):
    def perform(self, turn: Turn) -> None:
        scene = self.party.scene
        let_time_pass(turn)
        self.party.load_lists(self.party.in_play, ["powers", "effects"])
        with turn.batch():
            for each in self.party.in_play:
                wounds.set_pools(
                    turn, each, health.regenerate(each.pools, each.stars, scene.turn + 1, self.party.house)
                )
            # Before the count moves: whoever falls to poison has fallen in the round that is ending.
            tick_effects(turn, self.party, wounds.shift_hp)
            turn.change(scene, turn=scene.turn + 1)
            if scene.in_fight:
                self.begin_round(turn, scene.round + 1, scene.first_side)
        run_down_effects(turn, self.party, 1)
        turn.log("end_round", round=scene.round, turn=scene.turn)


class EndMission(TimeAction):
    title = _("End the mission?")
    about = _("Any fight and timed effects end, and the living return to full HP and SP. The Fate Clock runs on.")
    button = _("End the mission")

    def perform(self, turn: Turn) -> None:
        leave_fight(turn, self.party)
        self.party.load_lists(self.party.in_play, ["powers", "effects"])
        for each in self.party.in_play:
            wounds.set_pools(turn, each, each.pools.full())
            wounds.break_casts(turn, each)
            turn.change(each, spirit_in_question=False)
            for effect in each.running_effects:
                if effect.ends_with_mission:
                    turn.remove(effect)
        dismiss_summons(turn, self.party)
        turn.log("end_mission")
