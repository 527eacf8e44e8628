"""The GM's rings: with a spell from the list, one that the dice pick, or a new one."""

from typing import Any

from django import forms
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import TextField
from campaign.models import Topic
from campaign.turn import Turn
from rules.rogues import spells
from rules.rogues.gear import Kind
from rules.rogues.spells import SPELLS
from rules.rogues.words import fold
from sheets.actions.base import CharacterAction, add_entry, keep_if_veiled
from sheets.fields import CharacterField
from sheets.models import Role
from sheets.rogues import words
from sheets.rogues.models import Character, Item

RANDOM = "random"
OWN = "own"


def spell_choices() -> list[tuple[str, Any]]:
    listed = [(key, spell.name.said_in(get_language())) for key, spell in SPELLS.items()]
    listed.sort(key=lambda choice: fold(choice[1]))
    return [(RANDOM, _("A random one (d100)")), (OWN, _("Write a new one")), *listed]


class AddRing(CharacterAction[Character]):
    title = _("A ring with a spell")
    button = _("Give the ring")
    topic = Topic.MAGIC
    gm_only = True
    rolls = True
    settled = ()

    actor = CharacterField(own=True, also=[Role.STASH, Role.BESTIARY, Role.WAITING, Role.LOOT], label=_("Who gets it"))
    spell = forms.ChoiceField(label=_("Spell"), choices=spell_choices, initial=RANDOM)
    name = TextField(
        label=_("The ring's name"),
        required=False,
        max_length=limits.NAME,
        help_text=_("It may as well be an amulet or a wand."),
    )
    description = TextField(
        label=_("What the spell does"),
        required=False,
        max_length=limits.NOTES,
        widget=forms.Textarea(attrs={"rows": 3}),
        help_text=_("L stands for the caster's level: L, L+1 and L×10 are worked out."),
    )

    @property
    def is_own_spell(self) -> bool:
        return self.cleaned_data.get("spell") == OWN

    def clean(self) -> None:
        for name in ("name", "description"):
            if self.is_own_spell and self.cleaned_data.get(name) == "":
                self.add_error(name, _("A new spell needs a name and a description."))

    def omitted(self) -> set[str]:
        return set() if self.is_own_spell else {"description"}

    def preview(self) -> str:
        if self.cleaned_data["spell"] == RANDOM:
            return ""
        casting = self._ring(SPELLS.get(self.cleaned_data["spell"])).cast_by(self.character.level)
        return f"{casting.text} {words.workings(casting)}"

    def perform(self, turn: Turn) -> None:
        actor, key = self.character, self.cleaned_data["spell"]
        ring = self._ring(spells.roll(turn.dice) if key == RANDOM else SPELLS.get(key))
        with turn.limit():
            actor.require_room(ring)
        add_entry(turn, actor, ring)
        keep_if_veiled(turn, actor)
        turn.log("add_ring", actor=actor, ring=ring, text=ring.cast_by(actor.level).text, thrown=turn.dice.thrown)

    def _ring(self, listed: spells.Spell | None) -> Item:
        ring = Item(kind=Kind.RING.value, name=self.cleaned_data["name"], description=self.cleaned_data["description"])
        if listed:
            ring.spell = listed.key
            ring.name = ring.name or gettext("Ring: %(spell)s") % {"spell": listed.name.said_in(get_language())}
        return ring
