"""Several foes of a kind attacking in one step. Each blow is the game's ordinary attack."""

import copy
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, ClassVar, Self

from django.core.exceptions import ValidationError
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.errors import worded
from campaign.facts import fold
from campaign.models import Topic
from campaign.templatetags.entries import roll_call
from campaign.turn import Turn
from rules.errors import OverLimit, Refusal, gettext_noop
from sheets.actions.base import CharacterAction
from sheets.actions.foes import AT_ONCE
from sheets.fields import CharacterField, EntryField, TargetField
from sheets.models import Character, Item
from sheets.party import C


class Blow(CharacterAction[C]):
    """A game's ordinary attack, with a `weapon` and a `target`, as far as `AttackTogether` must know it."""

    def require_ready(self) -> None:
        """Raise whatever would refuse it against any target."""
        raise NotImplementedError

    def require_reach(self, target: C) -> None:
        """Raise `OverLimit` if the target is too far."""

    def dealt_by(self, attacker: C, weapon: Item | None) -> Self:
        """The same attack in other hands. Building a form for each attacker would take most of a dialog's time."""
        blow = copy.copy(self)
        blow.cleaned_data = self.cleaned_data | {"actor": attacker, "weapon": weapon}
        return blow

    def aim_at(self, target: C) -> None:
        self.cleaned_data["target"] = target


class AttackersField(CharacterField):
    def offered(self) -> list[Character]:
        actor = self.action.holder
        kin = [each for each in self.action.party.foes if actor and each.kind_name == actor.kind_name]
        standing = [each for each in kin if each.status == "ok"]
        self.action.party.load_lists(standing, self.action.party.table_lists)
        return standing


class QuarryField(TargetField):
    action: "AttackTogether[Any]"

    def is_within_reach(self, target: Character) -> bool:
        return target.is_foe or bool(self.action.blows_at(target))


class AttackTogether(CharacterAction[C]):
    """`actor` stands for its kind, and its `weapon` for the one of that name which each attacker has."""

    title = _("Attack together")
    topic = Topic.COMBAT
    gm_only = True
    rolls = True
    settled = ("actor", "weapon")
    tick = "attackers"
    choose = "target"
    blow_class: ClassVar[type[Blow[Any]]]
    # The fields that each of the attacks is given as they are.
    terms: ClassVar[tuple[str, ...]] = ()

    weapon = EntryField(
        label=_("Weapon"), required=False, where=lambda item: item.is_weapon and item.equipped, none=_("Unarmed")
    )
    attackers = AttackersField(label=_("Who attacks"), many=True)
    target = QuarryField(label=_("Target"), with_actor=True, harms=True)

    def has_acted(self, attacker: C) -> bool:
        raise NotImplementedError

    def clean_attackers(self) -> list[C]:
        attackers: list[C] = self.cleaned_data["attackers"]
        if not all(each.is_foe for each in attackers):
            raise ValidationError(_("Only foes attack together."))
        if len(attackers) > AT_ONCE:
            raise ValidationError(_("From 1 to %(limit)s at a time."), params={"limit": AT_ONCE})
        self.party.load_lists(attackers, self.party.table_lists)
        return attackers

    # Who can strike.

    @cached_property
    def _blows(self) -> dict[C, Blow[C] | Refusal]:
        """A dialog asks about each attacker once for every target."""
        return {}

    def _blow_by(self, attacker: C) -> Blow[C]:
        """Raises a `Refusal` if it has no such weapon, or can't attack with any that it has."""
        if attacker not in self._blows:
            try:
                blows = [self._pattern.dealt_by(attacker, weapon) for weapon in self._arms(attacker)]
                self._blows[attacker] = self._first_ready(blows)
            except Refusal as refusal:
                self._blows[attacker] = refusal
        if isinstance(blow := self._blows[attacker], Refusal):
            raise blow
        return blow

    def _arms(self, attacker: C) -> Sequence[Item | None]:
        if not (weapon := self.cleaned_data["weapon"]):
            return [None]
        if alike := [each for each in attacker.weapons if fold(each.name) == fold(weapon.name)]:
            return alike
        raise Refusal(gettext_noop("No “%(name)s” at hand."), name=weapon.name)

    @cached_property
    def _pattern(self) -> Blow[C]:
        blow = self.blow_class(self.member, {name: self.data[name] for name in self.terms if name in self.data})
        blow.party = self.party  # Or each would wound a copy of its own.
        blow.full_clean()
        return blow

    def _first_ready(self, blows: Sequence[Blow[C]]) -> Blow[C]:
        for blow in blows[:-1]:
            with suppress(Refusal):
                blow.require_ready()
                return blow
        try:
            blows[-1].require_ready()
        except OverLimit:
            if not self.cleaned_data.get("force"):
                raise
        return blows[-1]

    def _blow_at(self, attacker: C, target: C) -> Blow[C]:
        if attacker == target:
            raise Refusal(gettext_noop("Choose somebody else as the target."))
        blow = self._blow_by(attacker)
        if not self.cleaned_data.get("force"):
            blow.require_reach(target)
        return blow

    def blows_at(self, target: C) -> list[Blow[C]]:
        """Those of the attackers who can strike it."""
        blows = []
        for attacker in self.cleaned_data.get("attackers", ()) if "weapon" in self.cleaned_data else ():
            with suppress(Refusal):
                blows.append(self._blow_at(attacker, target))
        return blows

    def _require_blows_at(self, target: C) -> list[Blow[C]]:
        """If nobody can strike, the refusal is the first that the GM may force, or else the first of all."""
        if blows := self.blows_at(target):
            return blows
        obstacles = []
        for attacker in self.cleaned_data["attackers"]:
            try:
                self._blow_at(attacker, target)
            except Refusal as refusal:
                obstacles.append((attacker, refusal))
        attacker, first = min(obstacles, key=lambda pair: not isinstance(pair[1], OverLimit))
        raise type(first)(gettext_noop("None can strike. %(name)s: %(why)s"), name=attacker.name, why=worded(first))

    # The dialog.

    def subtitle(self) -> str:
        named = [self.holder and self.holder.kind_name, self.cleaned_data.get("weapon")]
        return " · ".join(str(each) for each in named if each)

    def suggestions(self) -> dict[str, Any]:
        """The hidden stay in ambush while any of their kind fights in the open."""
        if "weapon" not in self.cleaned_data:
            return {}
        field: Any = self.fields["attackers"]
        able = []
        for attacker in field.offered():
            with suppress(Refusal):
                able.append(self._blow_by(attacker).character)
        able = [each for each in able if not each.hidden] or able
        due = [each for each in able if not self.has_acted(each)] or able
        return {"attackers": [each.pk for each in due[:AT_ONCE]]}

    def tick_hint(self, choice: C) -> str:
        self._blow_by(choice)
        marks = ((gettext("hidden"), choice.hidden), (gettext("has acted"), self.has_acted(choice)))
        return " · ".join(mark for mark, holds in marks if holds)

    def hint(self, choice: C) -> str:
        """Their own side is folded away, and gets none: it would pair every foe with every other."""
        if choice.is_foe:
            return ""
        blows, parts = self._require_blows_at(choice), []
        if len(blows) < len(self.cleaned_data["attackers"]):
            parts.append(gettext("only %(names)s") % {"names": roll_call(blow.character for blow in blows)})
        if len(odds := {blow.hint(choice) for blow in blows}) == 1:
            wording = gettext("%(odds)s a blow") if len(blows) > 1 else "%(odds)s"
            parts += [wording % {"odds": each} for each in odds if each]
        return " · ".join(parts)

    # The deed.

    def perform(self, turn: Turn) -> None:
        target: C = self.cleaned_data["target"]
        blows, status = self._require_blows_at(target), target.status
        attacks: list[dict[str, Any]] = []
        with turn.batch():
            for blow in blows:
                if target.status != status:
                    break
                blow.aim_at(target)
                with turn.apart() as facts:
                    blow.perform(turn)
                attacks.append(facts)
        able = [blow.character for blow in blows]
        # With nobody in plain sight to lead it, players get as little of the entry as of any hidden attack.
        lead = min(attacks, key=lambda attack: attack["actor"].hidden)
        turn.log(
            "attack_together",
            actor=lead["actor"],
            weapon=lead["weapon"],
            target=target,
            attackers=able[: len(attacks)],
            attacks=attacks,
            spared=able[len(attacks) :],
            unable=[each for each in self.cleaned_data["attackers"] if each not in able],
            **_sums(attacks, target),
        )


def _sums(attacks: Sequence[dict[str, Any]], target: Character) -> dict[str, Any]:
    """The target feels every hit, so none of this tells of a hidden attacker's miss."""
    hits = [attack for attack in attacks if "damage" in attack]
    facts: dict[str, Any] = {"success": bool(hits)} if "success" in attacks[0] else {}
    if hits:
        facts |= {"damage": sum(hit["damage"] for hit in hits), "status": target.status}
    if unseen := [hit for hit in hits if hit["actor"].hidden]:
        facts["ambush"] = {"by": [hit["actor"] for hit in unseen], "damage": sum(hit["damage"] for hit in unseen)}
    return facts
