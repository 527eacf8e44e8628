"""A campaign's characters for one member: each loaded once, and never more of them than may be seen."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from django.apps import apps
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from campaign.models import Member
from campaign.models.lookup import rows_where
from sheets import as_json
from sheets.battlemap.board import Board
from sheets.encounters.as_json import prepared_as_json
from sheets.encounters.contents import waiting_foes
from sheets.library.sections import FOES, Section, by_key
from sheets.models import Battlemap, Character, Encounter, Request, Role, Summonable
from sheets.models.character import AT_TABLE, IN_PLAY
from sheets.models.library import Preparable
from sheets.transfer.soundness import require_sound
from sheets.waiting.state import Waiting

C = TypeVar("C", bound=Character)


class Party(Generic[C]):
    """A game subclasses this to name its model and to add what its pages show."""

    model: type[C]
    template_folder: ClassVar[str] = "sheets"
    # The lists that a character's line of the party table reads.
    table_lists: ClassVar[tuple[str, ...]] = ("items", "effects")
    # The parts of the library. Any game keeps foes there; more takes `Preparable` characters.
    sections: ClassVar[Mapping[str, Section]] = by_key(FOES)
    board_class: ClassVar[type[Board[Any]]] = Board
    waiting_class: ClassVar[type[Waiting[Any]]] = Waiting

    def __init__(self, member: Member) -> None:
        self.member = member
        self.campaign = member.campaign
        self._loaded: dict[int, C] = {}

    def set_up(self) -> None:
        apps.get_model(self.model._meta.app_label, "Scene")._base_manager.create(campaign=self.campaign)
        self.model._base_manager.create(campaign=self.campaign, role=Role.STASH, name=_("Party stash"))

    def check_imported(self) -> None:
        require_sound(self.campaign, self.model)

    @property
    def new_character_url(self) -> str:
        return reverse("new_character", args=[self.campaign.pk])

    @property
    def log_subjects(self) -> list[C]:
        """Those at the table, then the cleared and the retired."""
        gone = self._load(archived=True, role=IN_PLAY)
        return [*self.visible, *(each for each in gone if each.is_visible_to(self.member))]

    @property
    def scene(self) -> Any:
        """The very one that characters reach through their campaign."""
        return apps.get_model(self.model._meta.app_label, "Scene").of(self.campaign)

    @property
    def rows(self) -> QuerySet[C]:
        return self.model._default_manager.filter(campaign=self.campaign)

    def load(self, ids: Iterable[int]) -> None:
        """One query for those whom `find` is about to be asked for."""
        if absent := [pk for pk in ids if pk not in self._loaded]:
            self._load(id=absent)

    def find(self, pk: int) -> C | None:
        """A character that this member may know of, even a removed one."""
        if pk not in self._loaded:
            self._load(id=pk)
        character = self._loaded.get(pk)
        return character if character and character.is_visible_to(self.member) else None

    @cached_property
    def everyone(self) -> list[C]:
        """All at the table and the stash, hidden ones too: for rules, never for a player's page."""
        return self._load(archived=False, role=AT_TABLE)

    @cached_property
    def in_play(self) -> list[C]:
        return [character for character in self.everyone if character.is_in_play]

    @cached_property
    def visible(self) -> list[C]:
        return [character for character in self.in_play if character.is_visible_to(self.member)]

    @cached_property
    def heroes(self) -> list[C]:
        return [character for character in self.visible if character.is_hero]

    @property
    def present_heroes(self) -> list[C]:
        """Whom a dialog for the whole party starts with."""
        return [hero for hero in self.heroes if not hero.is_dead and not hero.hidden]

    @cached_property
    def allies(self) -> list[C]:
        """The party's side, each hero followed by their followers."""
        side = [character for character in self.visible if not character.is_foe]
        return sorted(side, key=lambda ally: (ally.master_id or ally.pk, ally.is_follower))

    @cached_property
    def foes(self) -> list[C]:
        return [character for character in self.visible if character.is_foe]

    @property
    def summoned(self) -> list[Summonable]:
        """Hidden ones too, as they stand even in the middle of a turn."""
        able = (each for each in self.in_play if isinstance(each, Summonable))
        return [each for each in able if each.is_summoned and not each.archived]

    def summons_of(self, summoner: Character) -> list[Summonable]:
        """A hero's include those of their followers, who are run by the same player."""
        return [each for each in self.summoned if summoner.pk in (each.summoner_id, each.master_id)]

    def retinue_of(self, leader: Character) -> list[C]:
        """Its living followers and summons, of those that this member may see the numbers of."""
        summons = {each.pk for each in self.summons_of(leader)}
        led = (each for each in self.visible if each.master_id == leader.pk or each.pk in summons)
        return [each for each in led if each.is_open_to(self.member) and not each.is_dead]

    def enemies_of(self, character: C) -> list[C]:
        """The other side's living, starting with those who stand, and of them the nearest."""
        living = (each for each in self.visible if each.is_foe != character.is_foe and not each.is_dead)
        near = self.next_to(character)
        return sorted(living, key=lambda each: (each.status != "ok", each.pk not in near))

    def summoner_of(self, creature: Character) -> C | None:
        return self.find(creature.summoner_id) if isinstance(creature, Summonable) and creature.summoner_id else None

    @cached_property
    def own_heroes(self) -> list[C]:
        return [hero for hero in self.heroes if hero.player_id == self.member.user_id and not hero.is_dead]

    @cached_property
    def own_allies(self) -> list[C]:
        """The living on the party's side whom this member runs."""
        return [ally for ally in self.allies if ally.is_run_by(self.member) and not ally.is_dead]

    @property
    def only_own_ally(self) -> C | None:
        """The one of those, if there is just one and so nothing to ask."""
        return self.own_allies[0] if len(self.own_allies) == 1 else None

    @cached_property
    def own_sheets(self) -> list[C]:
        """A player's living heroes, or failing those the followers who outlived them, or the last hero to die."""
        if self.member.is_gm:
            return []
        return self.own_heroes or self.own_allies or [each for each in self.heroes if each.is_run_by(self.member)][-1:]

    @property
    def only_own_sheet(self) -> C | None:
        return self.own_sheets[0] if len(self.own_sheets) == 1 else None

    @property
    def lacks_players(self) -> bool:
        return all(hero.player_id in (self.member.user_id, None) for hero in self.heroes)

    @property
    def has_hidden_foes(self) -> bool:
        return any(foe.hidden for foe in self.foes)

    @property
    def has_dead_foes(self) -> bool:
        return any(foe.is_dead for foe in self.foes)

    @property
    def stash(self) -> C:
        return next(character for character in self.everyone if character.role == Role.STASH)

    @cached_property
    def bestiary(self) -> list[C]:
        """All the library's foes, of which there may be thousands. No page of play reads it."""
        return self._load(archived=False, role=[Role.BESTIARY]) if self.member.is_gm else []

    @property
    def is_preparable(self) -> bool:
        return issubclass(self.model, Preparable)

    @property
    def retired(self) -> list[C]:
        """The party's removed characters, whose sheets and history stay."""
        removed = self.keep(self.rows.filter(archived=True, role__in=[Role.PC, Role.HENCHMAN, Role.PROPERTY]))
        return [
            character for character in removed if character.is_visible_to(self.member) and not character.is_summoned
        ]

    @cached_property
    def requests(self) -> list[Request]:
        """Every part of each question that somebody has yet to answer."""
        askable = {each.pk: each for each in self.visible if each.is_open_to(self.member)}
        requests: list[Any] = rows_where(self.model.list_model("requests"), character_id=list(askable), archived=False)
        requests.sort(key=lambda request: (request.asked, request.pk))
        for request in requests:
            request.character = askable[request.character_id]
        waiting = {request.asked for request in requests if not request.answered}
        return [request for request in requests if request.asked in waiting]

    @property
    def requests_to_answer(self) -> list[Request]:
        """The questions that still wait for somebody whom this member runs. A sheet has no room for the rest."""
        waiting = {each.asked for each in self.requests if not each.answered and each.character.is_run_by(self.member)}
        return [request for request in self.requests if request.asked in waiting]

    @cached_property
    def board(self) -> Board[C] | None:
        """The map at the table."""
        found = rows_where(Battlemap, campaign_id=self.campaign.pk, on_table=True, archived=False)
        return self.board_class(self, found[0], self.in_play) if found else None

    @cached_property
    def waiting(self) -> Waiting[C]:
        return self.waiting_class(self)

    def board_of(self, encounter: Encounter | None) -> Board[C] | None:
        """The map that waits in an encounter, or with none the one at the table."""
        if encounter is None:
            return self.board
        found = rows_where(Battlemap, encounter_id=encounter.pk, on_table=False, archived=False)
        if not (found and self.member.is_gm):
            return None
        return self.board_class(self, found[0], [*self.allies, *waiting_foes(self, encounter)])

    def next_to(self, character: C) -> Collection[int]:
        """The ids of the enemies that it can strike without moving, in a game that has distances."""
        return ()

    def line_state(self, character: C) -> Hashable:
        """Whatever its line of the party table shows that follows from other characters."""
        return None

    def load_lists(self, characters: Sequence[C], names: Sequence[str]) -> None:
        for name in names:
            self.model.load_list(name, characters)

    def as_json(self) -> dict[str, Any]:
        # The names of a foe's effects are public.
        self.load_lists(self.visible, ["effects"])
        open_sheets = [each for each in self.everyone if each.is_open_to(self.member)]
        self.load_lists([*open_sheets, *self.bestiary], self.model.lists)
        return {
            **as_json.columns(self.scene, self.member, omit=["id"]),
            "characters": [self.character_as_json(each) for each in self.visible],
            "map": self.board.as_json() if self.board else None,
            "stash": as_json.character(self.stash, self.member),
            "bestiary": [as_json.character(each, self.member) for each in self.bestiary],
            "requests": [as_json.columns(request, self.member) for request in self.requests],
            **prepared_as_json(self),
        }

    def character_as_json(self, character: C) -> dict[str, Any]:
        on_map = self.board.character_as_json(character) if self.board else {"square": None}
        return as_json.character(character, self.member) | on_map

    def _load(self, **columns: Any) -> list[C]:
        return self.keep(rows_where(self.model, campaign_id=self.campaign.pk, **columns))

    def keep(self, rows: Iterable[C]) -> list[C]:
        """One object a character, so that a turn never works on a stale copy."""
        characters = [self._loaded.setdefault(row.pk, row) for row in rows]
        if absent := {character.master_id for character in characters} - {None, *self._loaded}:
            self._load(id=list(absent))
        for character in characters:
            character.campaign = self.campaign
            if character.master_id in self._loaded:
                character.master = self._loaded[character.master_id]
        return characters
