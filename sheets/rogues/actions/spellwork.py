"""What a cast does to the sheets, once its dice have fallen."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext

from campaign import limits
from campaign.secrecy import until_revealed
from campaign.turn import Turn
from rules.rogues import magic
from rules.rogues.abilities import Ability
from rules.rogues.contests import Contest
from rules.rogues.spells import Casting
from sheets.actions.base import add_entries
from sheets.rogues.actions.contests import contest_facts
from sheets.rogues.models import Character, Effect
from sheets.rogues.wounds import heal, hurt, roll_facts


@dataclass(frozen=True)
class Spellwork:
    """`contests` has each target, in order, with None for one that does not resist."""

    caster: Character
    casting: Casting
    effect: Effect | None
    ability: Ability | None
    contests: Mapping[Character, Contest | None]

    def perform(self, turn: Turn) -> None:
        impact = magic.impact(self.casting, list(self.contests.values()), turn.dice)
        hits = dict(zip(self.contests, impact.hits, strict=True))
        with turn.batch():
            results = [self._strike(turn, target, hit, impact) for target, hit in hits.items()]
        facts = self._verdict(results, impact)
        if impact.damage:
            facts |= {"damage": max(0, impact.damage.total), "damage_roll": roll_facts(self.caster, impact.damage)}
        if impact.healing:
            facts["healing_roll"] = roll_facts(self.caster, impact.healing)
            if self.casting.heals_caster and not self.caster.is_dead:
                facts["drained"] = {"points": heal(turn, self.caster, impact.healing.total)}
        unseen = self._telling_of_the_hidden(hits)
        turn.note(**{name: until_revealed(fact) if name in unseen else fact for name, fact in facts.items()})
        turn.note(results=results)
        felt = [result for result in results if result.keys() & {"damage", "healed", "effect"}]
        if self.caster.hidden and not all(result["target"].hidden for result in felt):
            turn.disclose("results")
        if impact.took_hold:
            self._leave_effects(turn, [target for target, hit in hits.items() if hit.took_hold])

    def _strike(self, turn: Turn, target: Character, hit: magic.Hit, impact: magic.Impact) -> dict[str, Any]:
        result: dict[str, Any] = {"target": target}
        if (contest := self.contests[target]) and hit.contest and self.ability:
            facts = contest_facts(self.caster, target, contest, hit.contest, stats=(Ability.INTELLIGENCE, self.ability))
            result["contest"] = until_revealed(facts) if self.caster.hidden and self._is_shared else facts
        if not target.is_dead:  # The price may have killed a caster who is among the targets.
            if hit.damage is not None:
                hurt(turn, target, hit.damage)
                result["damage"] = hit.damage
            if hit.took_hold and impact.healing and not self.casting.heals_caster:
                result["healed"] = heal(turn, target, impact.healing.total)
        if hit.took_hold and self.effect and not target.is_dead:
            result["effect"] = self.effect.name
        return result | {"status": target.status}

    @staticmethod
    def _verdict(results: Sequence[Mapping[str, Any]], impact: magic.Impact) -> dict[str, Any]:
        """For the API. A contest's `success` and `total` replace the price's, but only a lone one has a total."""
        facts: dict[str, Any] = {"took_hold": impact.took_hold}
        if contested := [result for result in results if "contest" in result]:
            is_lone = len(contested) == 1
            facts |= {"success": impact.took_hold, "total": contested[0]["contest"].get("total") if is_lone else None}
        return facts

    def _leave_effects(self, turn: Turn, held: Sequence[Character]) -> None:
        """A lasting spell runs on its caster's sheet, and its name shows on its targets."""
        casting, number, left = self.casting, turn.event.number, []
        lasts = {"minutes": casting.minutes, "rounds": casting.rounds}
        mark = self.effect
        if any(lasts.values()):
            name = gettext("Spell: %(name)s") % {"name": casting.name}
            if seen := ", ".join(target.name for target in held if not target.hidden):
                name = f"{name} → {seen}"
            running = Effect(name=name[: limits.NAME], description=casting.text[: limits.NOTES], cast=number, **lasts)
            left.append((self.caster, running))
            mark = mark or Effect(name=casting.name, mark_of=number, **lasts)
        if mark:
            mark.from_foe = self.caster.is_veiled
            bearers = [each for each in held if not each.is_dead and (self.effect or each != self.caster)]
            left += [(bearer, copy.deepcopy(mark)) for bearer in bearers]
        add_entries(turn, left)

    @property
    def _is_shared(self) -> bool:
        return not all(each.hidden for each in (self.caster, *self.contests))

    def _telling_of_the_hidden(self, hits: Mapping[Character, magic.Hit]) -> set[str]:
        """Those of the facts that sum all the targets up which the targets in plain sight don't account for."""
        seen = [hit for target, hit in hits.items() if not target.hidden]
        if len(seen) == len(hits) or not self._is_shared:
            return set()
        names = {"total"}
        if all(hit.damage is None for hit in seen):
            names |= {"damage", "damage_roll"}
        if not any(hit.took_hold for hit in seen):
            names |= {"took_hold", "success"}
        return names
