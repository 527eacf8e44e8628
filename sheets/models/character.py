from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.columns import between
from campaign.models import Campaign, Member, Row
from campaign.models.lookup import rows_where
from campaign.secrecy import gm_only
from rules.errors import Refusal, gettext_noop
from sheets.models import quotas

if TYPE_CHECKING:
    from sheets.models.entries import Entry, Item


class Role(models.TextChoices):
    PC = "pc", _("hero")
    HENCHMAN = "henchman", _("henchman")
    PROPERTY = "property", _("living property")
    FOE = "foe", _("foe")
    # The rest hold items and numbers like anyone, but never act.
    BESTIARY = "bestiary", _("bestiary")
    STASH = "stash", _("stash")
    # Only in a game whose characters are `Preparable`.
    SHELF = "shelf", _("shelf of the library")
    STAGED = "staged", _("on its way to the library")
    WAITING = "waiting", _("foe of an encounter")
    LOOT = "loot", _("loot of an encounter")


IN_PLAY = (Role.PC, Role.HENCHMAN, Role.PROPERTY, Role.FOE)
# Only these load with the party. All others are the GM's alone.
AT_TABLE = (*IN_PLAY, Role.STASH)
IN_LIBRARY = (Role.BESTIARY, Role.SHELF, Role.STAGED)
PREPARED = (Role.WAITING, Role.LOOT)
# Those that have no sheet to open.
HOLDERS = (Role.STASH, Role.SHELF, Role.LOOT)
BASIC_ROLES = [(role.value, role.label) for role in (*IN_PLAY, Role.BESTIARY, Role.STASH)]
# Shared code reads these lists in any game. In one that has no model for them they are empty.
OPTIONAL_LISTS = ("effects", "rolls")


class Character(Row):
    """A game's concrete model is named `Character` too, and adds `hp`, `hp_max` and `status`."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="%(app_label)s_characters", editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+", editable=False
    )
    master = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="followers")
    name = models.CharField(_("name"), max_length=limits.NAME)
    role = models.CharField(_("role"), max_length=10, choices=BASIC_ROLES, default=Role.PC)
    level = models.IntegerField(_("level"), default=1, validators=between(0, limits.LEVEL))
    xp = models.IntegerField(_("experience"), default=0, validators=between(0))
    hidden = models.BooleanField(_("hidden from players"), default=False)
    notes = models.TextField(_("notes"), max_length=limits.NOTES, blank=True)
    private_notes = models.TextField(_("private notes"), max_length=limits.NOTES, blank=True)
    gm_notes = models.TextField(_("GM's notes"), max_length=limits.NOTES, blank=True)
    # The digest of one of the campaign's `Portrait`s.
    portrait = models.CharField(max_length=32, blank=True, editable=False)
    archived = models.BooleanField(default=False, editable=False)

    _sheet = ("master", "name", "role", "level", "xp", "hidden", "notes", "private_notes", "gm_notes")
    public_fields: ClassVar[tuple[str, ...]] = (*_sheet, "owner")
    portable_fields: ClassVar[tuple[str, ...]] = (*_sheet, "portrait", "archived")
    roles: ClassVar[tuple[Role, ...]] = (Role.PC, Role.HENCHMAN, Role.FOE)
    # The related names of its lists, and the read-only values that the API gives beside its columns.
    lists: ClassVar[tuple[str, ...]] = ("items",)
    derived: ClassVar[tuple[str, ...]] = ("status",)
    quiet_fields: ClassVar[tuple[str, ...]] = ("portrait",)
    gm_fields: ClassVar[tuple[str, ...]] = ("xp", "level", "role", "hidden", "gm_notes")
    secret_fields: ClassVar[tuple[str, ...]] = ("gm_notes",)
    running_fields: ClassVar[tuple[str, ...]] = ("hp",)
    # What the end of a fight resets.
    out_of_fight: ClassVar[Mapping[str, Any]] = {}
    has_summons: ClassVar[bool] = False
    coin_fields: ClassVar[tuple[str, ...]] = ()

    if TYPE_CHECKING:
        master_id: int | None
        owner_id: int | None

    class Meta:
        abstract = True
        ordering = ("pk",)

    def __str__(self) -> str:
        # Nobody named the stash or a shelf, so they do not keep to the language that the campaign was started in.
        if self.role == Role.SHELF:
            return str(_("Library"))
        return str(_("Party stash")) if self.role == Role.STASH else self.name

    def get_absolute_url(self) -> str:
        return f"{self.campaign.url}characters/{self.pk}/"

    def clean(self) -> None:
        # In a Q, because django-stubs crashes on a keyword lookup of an abstract model's own foreign key.
        followers = models.Q(master_id=self.pk, archived=False)
        if self.pk and not self.is_hero and type(self)._default_manager.filter(followers).exists():
            raise ValidationError({"role": _("A master must be one of the heroes.")})
        if self.master is None:
            return
        if not self.is_follower:
            raise ValidationError({"master": _("Only a henchman or living property has a master.")})
        if self.master.pk == self.pk or not (self.archived or self.master.is_hero):
            raise ValidationError({"master": _("A master must be one of the heroes.")})

    @property
    def subject(self) -> Character:
        return self

    @property
    def hp_name(self) -> str:
        """In Russian, each game has its own."""
        return str(self._meta.get_field("hp").verbose_name)  # type: ignore[union-attr]  # it is a column

    @property
    def status(self) -> str:
        """`ok`, `dead`, or the game's word for what lies between."""
        raise NotImplementedError

    @property
    def outline(self) -> object:
        """A follower's HP shows on its master's sheet too, and a summoned creature's on its summoner's."""
        is_shown_twice = self.is_follower or self.is_summoned
        return self.status, [getattr(self, name) for name in self.running_fields if is_shown_twice]

    @property
    def kind_name(self) -> str:
        """Its name without the number that tells it from others of its kind: "Goblin" for "Goblin 3"."""
        stem, _space, number = self.name.rpartition(" ")
        return stem if stem and number.isdecimal() and len(number) <= 3 else self.name

    @property
    def monogram(self) -> str:
        """What stands in for a portrait: the name's first letter, past any quotes, and a numbered one's number."""
        initial = next((letter for letter in self.name if letter.isalnum()), self.name[:1]).upper()
        return initial + self.name.removeprefix(self.kind_name).lstrip()

    @property
    def is_dead(self) -> bool:
        return self.status == "dead"

    @property
    def is_hero(self) -> bool:
        return self.role == Role.PC

    @property
    def is_follower(self) -> bool:
        return self.role in (Role.HENCHMAN, Role.PROPERTY)

    @property
    def is_foe(self) -> bool:
        return self.role == Role.FOE

    @property
    def is_summoned(self) -> bool:
        return False

    @property
    def is_living_ally(self) -> bool:
        return not (self.is_foe or self.is_dead)

    @property
    def is_in_play(self) -> bool:
        return self.role in IN_PLAY

    @property
    def is_in_library(self) -> bool:
        return self.role in IN_LIBRARY

    def shows_at_table(self, names: Collection[str]) -> bool:
        return not self.is_in_library

    @property
    def is_yet_to_act(self) -> bool:
        """Whether this round of a fight still waits for it."""
        return False

    @property
    def is_veiled(self) -> bool:
        return self.is_foe or self.role not in AT_TABLE

    @property
    def is_public(self) -> bool:
        """Whether its numbers may go to a forum."""
        return not (self.hidden or self.is_veiled)

    def veil(self, fact: object) -> object:
        """A fact for the log that players get only if this is one of their side."""
        return gm_only(fact) if self.is_veiled else fact

    @property
    def player_id(self) -> int | None:
        """A follower is run by whoever plays its master."""
        return self.master.owner_id if self.master else self.owner_id

    @property
    def player_name(self) -> str:
        """Empty once the player has left the table."""
        return self.campaign.player_names.get(self.player_id or 0, "")

    def master_known_to(self, member: Member) -> Character | None:
        return self.master if self.master and self.master.is_visible_to(member) else None

    def is_visible_to(self, member: Member) -> bool:
        return self.role != Role.STAGED if member.is_gm else self.role in AT_TABLE and not self.hidden

    def is_open_to(self, member: Member) -> bool:
        """Whether its numbers may be seen."""
        return member.is_gm or self.is_public

    def is_run_by(self, member: Member) -> bool:
        return member.is_gm or (self.is_open_to(member) and self.player_id == member.user_id)

    @classmethod
    def list_model(cls, name: str) -> type[Entry]:
        model: Any = cls._meta.get_field(name).related_model
        return model  # type: ignore[no-any-return]

    @cached_property
    def loaded_lists(self) -> dict[str, list[Any]]:
        """Filled on demand, or for a whole party at once by `Party`."""
        return {}

    @classmethod
    def load_list(cls, name: str, characters: Iterable[Character]) -> None:
        """One query for all of them that lack it."""
        wanting = {each.pk: each for each in characters if name not in each.loaded_lists}
        for character in wanting.values():
            character.loaded_lists[name] = []
        if name in OPTIONAL_LISTS and name not in cls.lists:
            return
        for entry in rows_where(cls.list_model(name), character_id=[pk for pk in wanting if pk], archived=False):
            entry.character = holder = wanting[entry.character_id]
            holder.loaded_lists[name].append(entry)

    def entries(self, name: str) -> list[Any]:
        """One of its lists as it stands now, even in the middle of a turn."""
        if name not in self.loaded_lists:
            self.load_list(name, [self])
        return [entry for entry in self.loaded_lists[name] if not entry.archived and entry.character_id == self.pk]

    @property
    def inventory(self) -> list[Any]:
        return self.entries("items")

    @property
    def weapons(self) -> list[Any]:
        """Those at hand, in a game whose items have a `kind`."""
        return [item for item in self.inventory if item.kind == "weapon" and item.equipped]

    @property
    def saved_rolls(self) -> list[Any]:
        return self.entries("rolls")

    @property
    def running_effects(self) -> list[Any]:
        return self.entries("effects")

    @property
    def evident_effects(self) -> list[Any]:
        """Those that shared pages show. A game written for release 1.0 draws its own, and keeps a foe's secret."""
        return [effect for effect in self.running_effects if effect.evident_fields]

    def require_able(self) -> None:
        """Raise the game's `Refusal` unless it can act."""
        raise NotImplementedError

    @classmethod
    def _present(cls, campaign: Campaign) -> models.QuerySet[Any]:
        return cls._default_manager.filter(campaign=campaign, archived=False)

    @classmethod
    def require_seats(cls, campaign: Campaign, coming: int = 0) -> None:
        """Refuse a campaign that has more characters than it may, counting those who are coming."""
        if cls._present(campaign).filter(role__in=IN_PLAY).count() + coming > limits.CHARACTERS:
            message = gettext_noop("The limit of characters in one campaign is %(limit)s.")
            raise Refusal(message, limit=limits.CHARACTERS)

    @classmethod
    def require_waiting_room(cls, campaign: Campaign, coming: int = 0) -> None:
        if cls._present(campaign).filter(role__in=PREPARED).count() + coming > limits.PREPARED:
            message = gettext_noop("The limit of foes and heaps of loot in a campaign's encounters is %(limit)s.")
            raise Refusal(message, limit=limits.PREPARED)

    def require_few_timed(self, member: Member) -> None:
        """Refuse a player more than the GM's next round or rest could go through."""
        if member.is_gm:
            return
        here = sum(entry.is_timed for name in self.lists for entry in self.entries(name))
        others = self._present(self.campaign).filter(role__in=AT_TABLE).exclude(pk=self.pk)
        if here and here + quotas.count_timed(others) > limits.TIMED:
            message = gettext_noop("The limit of timed effects and used items in one campaign is %(limit)s.")
            raise Refusal(message, limit=limits.TIMED)

    def require_room_for_text(self) -> None:
        if quotas.count_text(self._present(self.campaign).exclude(role=Role.STAGED)) > limits.TABLE_TEXT:
            message = gettext_noop("The limit of text on all the sheets of one campaign is %(limit)s characters.")
            raise Refusal(message, limit=limits.TABLE_TEXT)

    def require_room(self, item: Item) -> None:
        """Raise `OverLimit` if the item does not fit. An edited item takes the place of the one with its id."""

    def require_may_follow(self) -> None:
        """Raise `OverLimit` if its master can't lead one more."""
