"""The waits that follow from a game's state."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from django.utils.functional import cached_property

from campaign.facts import Difference
from campaign.models import Audience, Member, Row, Topic, Wait, Why
from campaign.models.lookup import rows_where
from campaign.models.waits import FOES, NEXT_ROUND, REPLY
from campaign.turn import Turn
from sheets.models import Character, Cue, Item, Side

if TYPE_CHECKING:
    from sheets.party import Party

C = TypeVar("C", bound=Character)

# What counts as a move in the story. Tidying a sheet does not.
DEEDS = (Topic.ROLLS, Topic.COMBAT, Topic.MAGIC, Topic.NOTES)


class Waiting(Generic[C]):
    """Requests and posts, which any game has. A game's subclass adds its turns, levels and prompts."""

    # The kinds of event that begin a round. In a game that names none, nobody is waited for to take a turn.
    round_kinds: ClassVar[tuple[str, ...]] = ()

    def __init__(self, party: Party[C]) -> None:
        self.party = party
        self.campaign = party.campaign

    def work_out(self) -> list[Wait]:
        """Every wait, unsaved. The party must be a GM's."""
        return [*self._requests(), *self.of_the_game(), *self._turns(), *self._posts(), *self._levels()]

    def of_the_game(self) -> Iterable[Wait]:
        return ()

    def has_level_due(self, character: C) -> bool:
        return False

    def is_yet_to_act(self, character: C) -> bool:
        return character.is_yet_to_act

    def readiness(self, character: C) -> object:
        """All that waits read of its `running_fields`. It must cost no query."""
        return character.status

    def wait(self, why: Why, character: C | None = None, *, for_gm: bool = False, **more: Any) -> Wait:
        """For the character's player. One that has none at the table is the GM's."""
        wait = Wait(campaign_id=self.campaign.pk, why=why, **more)
        if character:
            wait.character, wait.name = character.pk, character.name
            wait.is_secret |= character.hidden
            if character.is_public and not for_gm and character.player_id in self._players:
                wait.user_id = character.player_id
        return wait

    # What a turn does to them.

    def follow(self, turn: Turn) -> None:
        """Before the turn finishes, so that its undo takes this back too."""
        event = turn.event
        if event.kind in self.round_kinds:
            self.drop(turn, Cue.Kind.PASSED)
        is_deed = event.kind == "use_item" or (event.topic in DEEDS and event.kind != "pass")
        if not (is_deed and self.campaign.awaits_posts):
            return
        member, actor = turn.member, turn.actor
        if member.is_gm and (event.audience != Audience.ALL or (actor and actor.subject and actor.subject.hidden)):
            return
        if member.is_gm and not self.unanswered:
            self.drop(turn, Cue.Kind.ASKED, Cue.Kind.ANSWERED)
        elif isinstance(actor, Character):
            if actor.player_id in (member.user_id, None):
                self.answer(turn, [actor.master_id or actor.pk])
        elif not member.is_gm:
            self.answer(turn, [hero.pk for hero in self.party.own_heroes])

    def answer(self, turn: Turn, hero_ids: list[int]) -> None:
        for cue in self.cues(Cue.Kind.ASKED):
            if cue.character in hero_ids:
                turn.change(cue, kind=Cue.Kind.ANSWERED.value)

    def drop(self, turn: Turn, *kinds: Cue.Kind) -> None:
        with turn.batch():
            for cue in self.cues(*kinds):
                turn.remove(cue)

    def is_moved_by(self, turn: Turn) -> bool:
        """Most rolls change nothing that a wait follows from."""
        return any(self.bears_on_waits(row, difference) for row, difference in turn.differences.items())

    def bears_on_waits(self, row: Row, difference: Difference) -> bool:
        if isinstance(row, Item):
            return False
        if not difference.keys() <= set(row.running_fields):
            return isinstance(row, Cue) or row.shows_at_table(difference)
        if not isinstance(row, self.party.model):
            return False
        before = copy.copy(row)
        for name, (value, _after) in difference.items():
            setattr(before, name, value)
        return self.readiness(before) != self.readiness(row)

    # The state.

    def cues(self, *kinds: Cue.Kind) -> list[Cue]:
        return [cue for cue in self._cues if cue.kind in kinds and not cue.archived]

    @property
    def passed(self) -> set[int | None]:
        """The ids of those who have passed in this round, and None if the foes' whole side has."""
        return {cue.character for cue in self.cues(Cue.Kind.PASSED)}

    @property
    def unanswered(self) -> list[tuple[C, Cue]]:
        heroes = {hero.pk: hero for hero in self.party.present_heroes}
        return [(heroes[cue.character], cue) for cue in self.cues(Cue.Kind.ASKED) if cue.character in heroes]

    @cached_property
    def _cues(self) -> list[Cue]:
        return rows_where(Cue, campaign_id=self.campaign.pk, archived=False)

    @cached_property
    def _players(self) -> set[int]:
        return {member.user_id for member in rows_where(Member, campaign_id=self.campaign.pk, is_gm=False)}

    def _requests(self) -> Iterator[Wait]:
        for request in self.party.requests:
            asked: Any = request.character
            if not request.answered and asked.status == "ok":
                path = f"#request-{request.asked}"
                yield self.wait(Why.REQUEST, asked, about=request.pk, reason=request.name, path=path)

    def _turns(self) -> list[Wait]:
        scene = self.party.scene
        if not (self.round_kinds and scene.in_fight):
            return []
        passed = self.passed
        present = [each for each in self.party.in_play if not each.hidden and each.pk not in passed]
        heroes = [each for each in present if each.is_hero and self.is_yet_to_act(each)]
        if heroes and scene.first_side != Side.FOES:
            return self._turns_of(heroes)
        if None not in passed and any(each.is_foe and self.is_yet_to_act(each) for each in present):
            return [self.wait(Why.TURN, matter=FOES, about=scene.round, path="#foes")]
        return self._turns_of(heroes) or [self.wait(Why.TURN, matter=NEXT_ROUND, about=scene.round, path="#scene")]

    def _turns_of(self, heroes: list[C]) -> list[Wait]:
        return [self.wait(Why.TURN, hero, about=self.party.scene.round, path=_sheet(hero)) for hero in heroes]

    def _posts(self) -> list[Wait]:
        if not self.cues(Cue.Kind.ASKED, Cue.Kind.ANSWERED):
            return []
        waits = [self.wait(Why.POST, hero, reason=cue.reason, path=_sheet(hero)) for hero, cue in self.unanswered]
        return waits or [self.wait(Why.POST, matter=REPLY)]

    def _levels(self) -> Iterator[Wait]:
        # In a fight the foes come before it on the sheet.
        place = "#level-due" if self.party.scene.in_fight else ""
        for each in self.party.in_play:
            if self.has_level_due(each) and each.is_living_ally:
                yield self.wait(Why.LEVEL, each, path=_sheet(each) + place)


def _sheet(character: Character) -> str:
    return f"characters/{character.pk}/"
