"""Damage and healing where somebody is down: the dead are not struck, and the fallen do not raise themselves."""

from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from sheets.actions import health
from sheets.models import Character
from sheets.party import C, Party


def already_dead(name: str) -> Refusal:
    return Refusal(gettext_noop("%(name)s is already among the dead."), name=name)


def is_down(character: Character) -> bool:
    return character.status not in ("ok", "dead")


def is_self_help_barred(party: Party[C]) -> bool:
    return not party.member.is_gm and party.scene.in_fight


def no_self_help(name: str) -> Refusal:
    return Refusal(gettext_noop("%(name)s is down, and in a fight only somebody else can help."), name=name)


class Damage(health.Damage[C]):
    def perform(self, turn: Turn) -> None:
        if self.cleaned_data["actor"] and all(each.is_dead for each in self.affected):
            raise already_dead(self.affected[0].name)
        super().perform(turn)


class Heal(health.Heal[C]):
    def is_helpless(self, target: C) -> bool:
        return is_down(target)

    @property
    def in_need_of_a_healer(self) -> list[C]:
        if not is_self_help_barred(self.party):
            return []
        return [each for each in self.affected if self.is_helpless(each)]

    def omitted(self) -> set[str]:
        return super().omitted() - ({"actor"} if self.in_need_of_a_healer else set())

    def perform(self, turn: Turn) -> None:
        for target in self.in_need_of_a_healer:
            if self.cleaned_data["actor"] in (None, target):
                raise no_self_help(target.name)
        super().perform(turn)
