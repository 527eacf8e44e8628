"""Effects that hurt or heal as rounds end."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from campaign.turn import Turn
from rules.dice import Die
from rules.errors import Refusal, gettext_noop
from rules.notation import parse
from sheets.actions.rounds import let_time_pass
from sheets.models import Character, Effect
from sheets.party import C, Party

# Dice and plain numbers that the ticking of one action adds up, while every other writer waits.
MOST_TERMS = 20_000


@dataclass
class Tally:
    """What one formula of an effect has come to, over all the rounds that went by."""

    effect: Effect
    formula: str
    heals: bool
    rounds_due: int
    rounds: int = 0
    points: int = 0
    dice: list[Die] = field(default_factory=list)

    def facts(self) -> dict[str, Any]:
        """Of a foe, players learn the damage, as they do of a blow. Its healing would give its wounds away."""
        veil = self.effect.character.veil
        amount = {"healed": veil(self.points)} if self.heals else {"damage": self.points}
        working = {"formula": self.formula, "rounds": self.rounds, "dice": self.dice}
        return {"name": self.effect.name, "heals": self.heals, **amount, "working": veil(working)}


def tick_effects(
    turn: Turn,
    party: Party[C],
    shift_hp: Callable[[Turn, C, int], None],
    rounds_of: Callable[[Any], int] = lambda effect: 1,
) -> None:
    """Throw each effect's damage and then its healing, a round at a time, and note the fact `ticks`.

    `shift_hp` is the game's way to gain HP, or with a negative number to lose them. `rounds_of` says how many rounds
    go by for an effect. The kind's template words the fact by including `sheets/ticks.html`.
    """
    let_time_pass(turn)
    party.load_lists(party.in_play, ["effects"])
    tallies = {each: _tallies(each, rounds_of) for each in sorted(party.in_play, key=lambda each: each.pk)}
    due: list[tuple[Any, Tally]] = [(bearer, tally) for bearer, own in tallies.items() for tally in own]
    read, terms = cache(parse), 0
    with turn.batch():
        while due := [
            (bearer, tally) for bearer, tally in due if tally.rounds < tally.rounds_due and not bearer.is_dead
        ]:
            for bearer, tally in due:
                if bearer.is_dead:
                    continue
                formula = read(tally.formula)
                terms += sum(term.count or 1 for term in formula.terms)
                if terms > MOST_TERMS:
                    message = gettext_noop(
                        "Effects may throw %(limit)s dice at once. Remove some, or let less time pass."
                    )
                    raise Refusal(message, limit=MOST_TERMS)
                outcome, before = formula.roll(turn.dice), bearer.hp
                points = max(0, outcome.total)
                shift_hp(turn, bearer, points if tally.heals else -points)
                tally.rounds += 1
                tally.points += bearer.hp - before if tally.heals else points
                tally.dice += outcome.dice
    for bearer, own in tallies.items():
        if ticked := [tally.facts() for tally in own if tally.rounds]:
            turn.note_another("ticks", {"target": bearer, "effects": ticked, "status": bearer.status})


def _tallies(character: Character, rounds_of: Callable[[Any], int]) -> list[Tally]:
    return [
        Tally(effect, formula, heals, rounds_of(effect))
        for effect in sorted(character.running_effects, key=lambda effect: effect.pk)
        for formula, heals in ((effect.damage, False), (effect.healing, True))
        if formula
    ]
