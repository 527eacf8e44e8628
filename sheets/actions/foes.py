"""The GM's foes: several at a stroke, kept in the bestiary, cleared away."""

import re
from collections.abc import Collection, Iterable
from typing import Any, ClassVar, TypeVar

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import FlagField, NumberField, TextField
from campaign.models import Row, Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from sheets.actions.base import CharacterAction, SheetAction
from sheets.actions.creation import admit
from sheets.battlemap.arrivals import step_aside
from sheets.encounters import limits as prepared
from sheets.encounters.contents import chest_of, waiting_foes
from sheets.encounters.fields import PreparedField
from sheets.encounters.picking import LibraryField, Picking
from sheets.fields import CharacterField
from sheets.models import Character, Encounter, EncounterFoe, Entry, Role, Summoning
from sheets.party import C

R = TypeVar("R", bound=Row)

AT_ONCE = 50
# A Latin or Cyrillic "x" counts only after a space, or "Sphinx 2" would be two of "Sphin".
SEVERAL = re.compile(r"(?P<name>.+?)(?:\s*[×*]|\s+[xх])\s*(?P<count>[0-9]+)", re.IGNORECASE)


def fresh_copy(row: R) -> R:
    """An unsaved row like this one, unwounded and unworn."""
    columns = (field for field in row._meta.concrete_fields if field.editable and not field.is_relation)
    fresh = type(row)(**{field.name: getattr(row, field.name) for field in columns if not field.primary_key})
    fresh.fill_in(row.wearing_fields)
    if isinstance(row, Summoning):
        for name in ("summon_id", "summon_count", "summon_rounds"):
            setattr(fresh, name, getattr(row, name))
    return fresh


def without_summons(entry: Entry) -> Entry:
    if isinstance(entry, Summoning):
        entry.summon = None
    return entry


def copy_foe(foe: C) -> tuple[C, list[Entry]]:
    lasting = [name for name in foe.lists if name != "effects"]
    twin = fresh_copy(foe)
    twin.portrait = foe.portrait
    return twin, [fresh_copy(entry) for name in lasting for entry in foe.entries(name)]


def numbered_names(name: str, count: int, present: Iterable[Character]) -> list[str]:
    """Numbered on from the namesakes that are already here."""
    namesakes = (re.fullmatch(rf"{re.escape(name)}(?: ([0-9]{{1,3}}))?", each.name) for each in present)
    last = max((int(match[1] or 1) for match in namesakes if match), default=0)
    if count == 1 and not last:
        return [name]
    return [f"{name[: limits.NAME - len(' 1000')]} {last + place}" for place in range(1, count + 1)]


class Muster(SheetAction[C]):
    topic = Topic.SHEETS
    gm_only = True
    button = _("Add")
    settled: ClassVar[tuple[str, ...]] = ("encounter",)

    hidden = FlagField(
        label=_("Keep hidden for now"), help_text=_("Players see nothing of them until you reveal them.")
    )

    encounter = PreparedField(
        "encounters",
        required=False,
        where=lambda each: each.is_waiting,
        none=_("Straight to the table"),
        label=_("Where to"),
    )

    def subtitle(self) -> str:
        return " · ".join(filter(None, [super().subtitle(), str(self.cleaned_data.get("encounter") or "")]))

    def omitted(self) -> Collection[str]:
        is_waiting = self.campaign.encounters.filter(archived=False, stage=Encounter.Stage.WAITING).exists()
        return () if is_waiting else ("encounter",)

    def build(self) -> tuple[C, list[Entry]]:
        """One unsaved foe with its entries. Its name and role are set afterwards."""
        raise NotImplementedError

    def muster(self, turn: Turn, name: str, count: int) -> None:
        if (encounter := self.cleaned_data["encounter"]) is None:
            names = numbered_names(name, count, [*self.party.foes, *self.party.summoned])
            turn.log("add_foes", foes=self._admit(turn, names, Role.FOE))
            return
        if not encounter.is_waiting:
            raise Refusal(gettext_noop("This encounter has been started already."))
        present = waiting_foes(self.party, encounter)
        if len(present) + count > prepared.FOES:
            raise Refusal(gettext_noop("The limit of foes in one encounter is %(limit)s."), limit=prepared.FOES)
        foes = self._admit(turn, numbered_names(name, count, present), Role.WAITING)
        for foe in foes:
            turn.create(EncounterFoe(encounter=encounter, character=foe.pk))
        # Named by its chest, the encounter's own making can't be undone from under its foes.
        turn.log("add_foes", foes=foes, encounter=chest_of(self.party, encounter))

    def _admit(self, turn: Turn, names: list[str], role: Role) -> list[C]:
        foes = []
        for name in names:
            foe, entries = self.build()
            foe.name, foe.role, foe.hidden = name, role, self.cleaned_data["hidden"]
            foes.append(admit(turn, foe, entries))
        return foes


class AddFoes(Muster[C]):
    """A game adds the fields that describe a foe, and `build`."""

    title = _("New foes")
    field_order: ClassVar[list[str]] = ["name"]  # type: ignore[misc]

    name = TextField(label=_("Name"), max_length=limits.NAME, help_text=_("“Goblin ×5” or “Goblin x5” makes five."))

    def clean_name(self) -> tuple[str, int]:
        several = SEVERAL.fullmatch(self.cleaned_data["name"])
        name, count = (several["name"], int(several["count"])) if several else (self.cleaned_data["name"], 1)
        if not 1 <= count <= AT_ONCE:
            raise ValidationError(_("From 1 to %(limit)s at a time."), params={"limit": AT_ONCE})
        return name, count

    def perform(self, turn: Turn) -> None:
        self.muster(turn, *self.cleaned_data["name"])


class BestiaryField(LibraryField, CharacterField):
    def kept(self) -> QuerySet[Any]:
        return self.action.party.rows.filter(role=Role.BESTIARY, archived=False)


class BringFoes(Picking[C], Muster[C]):
    title = _("From the library")
    settled = ("foe", "encounter")
    picked = "foe"

    foe = BestiaryField(also=[Role.BESTIARY], label=_("Foe"))
    count = NumberField(label=_("How many"), min_value=1, max_value=AT_ONCE, initial=1)

    def omitted(self) -> Collection[str]:
        return {*super().omitted(), *self.unless_picking("search")}

    def build(self) -> tuple[C, list[Entry]]:
        return copy_foe(self.cleaned_data["foe"])

    def perform(self, turn: Turn) -> None:
        if self.cleaned_data["foe"].role != Role.BESTIARY:
            raise Refusal(gettext_noop("This one is not in the bestiary."))
        self.muster(turn, self.cleaned_data["foe"].name, self.cleaned_data["count"])


class SaveFoe(CharacterAction[C]):
    topic = Topic.SHEETS
    gm_only = True

    def perform(self, turn: Turn) -> None:
        if not self.character.is_foe:
            raise Refusal(gettext_noop("Only a foe can go into the bestiary."))
        kept, entries = copy_foe(self.character)
        kept.name, kept.role, kept.hidden = kept.kind_name, Role.BESTIARY, False
        turn.log("save_foe", foe=admit(turn, kept, entries))


class RevealFoes(SheetAction[C]):
    title = _("Reveal to the players")
    button = _("Reveal")
    topic = Topic.COMBAT
    gm_only = True

    targets = CharacterField(many=True, where=lambda each: each.hidden, label=_("Whom"))

    def suggestions(self) -> dict[str, Any]:
        return {"targets": [foe.pk for foe in self.party.foes if foe.hidden]}

    def perform(self, turn: Turn) -> None:
        for target in self.cleaned_data["targets"]:
            if not target.hidden:
                raise Refusal(gettext_noop("%(name)s is in plain sight already."), name=target.name)
            turn.change(target, hidden=False)
        step_aside(turn, self.party, self.cleaned_data["targets"])
        turn.log("reveal_foes", foes=self.cleaned_data["targets"])


class ClearDead(SheetAction[C]):
    topic = Topic.COMBAT
    gm_only = True

    def perform(self, turn: Turn) -> None:
        dead = [foe for foe in self.party.foes if foe.is_dead]
        if not dead:
            raise Refusal(gettext_noop("There are no dead foes to clear away."))
        for foe in dead:
            turn.remove(foe)
        turn.log("clear_dead", foes=dead)
