"""Choosing whom a power or a consumable is used on: one with a tap, or several with ticks."""

from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.fields import FlagField
from campaign.turn import Turn
from rules.errors import BadInput, gettext_noop
from rules.fateclock import powers
from sheets.fateclock import landing, words, wounds
from sheets.fateclock.actions.base import Deed
from sheets.fateclock.models import Character, Item, Power
from sheets.fields import TargetField


class RecipientField(TargetField):
    """A dialog starts with the likeliest: the other side for what harms; dying allies, then oneself, for help."""

    action: "AimedDeed"

    def __init__(self, **options: Any) -> None:
        super().__init__(with_actor=True, required=False, none=None, **options)

    @property
    def is_harmful(self) -> bool:
        source = self.action.cleaned_data.get(self.action.source_field)
        return bool(source and source.is_harmful)

    @property
    def folded_ids(self) -> set[int]:
        return super().folded_ids - set(self.action.kept_ids)

    def offered(self) -> list[Any]:
        actor, source = self.action.holder, self.action.cleaned_data.get(self.action.source_field)
        if actor is None or source is None:
            return []
        if source.is_harmful:
            offered = [each for each in super().offered() if each != actor]
        else:
            everyone = super().offered()
            savable = {each for each in everyone if source.heal_hp and each.status == "dying" and self._is_ally(each)}
            offered = sorted(everyone, key=lambda each: (each not in savable, each != actor))
        kept = self.action.kept_ids
        return sorted(offered, key=lambda each: each.pk not in kept)


class AimedDeed(Deed):
    title = _("On whom?")
    button = _("Use it")
    choose = "target"
    tick = "targets"
    # The field that names the power or the item.
    source_field: ClassVar[str]

    target = RecipientField(label=_("Target"))
    targets = RecipientField(label=_("Targets"), many=True)
    # Healing one dead `target` is allowed and does nothing, but a dialog offered only the living, and says so.
    if_alive = FlagField()

    def set_up(self) -> None:
        self.fields["if_alive"].widget = forms.HiddenInput()

    @property
    def source(self) -> Item | Power:
        source: Item | Power = self.cleaned_data[self.source_field]
        return source

    @property
    def is_friendly(self) -> bool:  # type: ignore[override]  # it depends on the source
        return self.source_field in self.cleaned_data and not self.source.is_harmful

    @property
    def kept_ids(self) -> list[int]:
        """Whom it is aimed at already."""
        return []

    @property
    def takes_nobody(self) -> bool:
        return False

    @property
    def takes_several(self) -> bool:
        if self.source_field not in self.cleaned_data or self.takes_nobody:
            return False
        return max(self.source.max_targets, len(self.kept_ids)) > 1

    def clean(self) -> None:
        if self.cleaned_data.get("target") and self.cleaned_data.get("targets"):
            self.add_error("targets", _("Name either one target or a list of them, not both."))
        if self.takes_several or self.takes_nobody:
            self.choose = ""
        if self.takes_nobody:
            self.title = _("Summon?")

    def omitted(self) -> set[str]:
        return {"target"} if self.takes_several else {"target", "targets"}

    def suggestions(self) -> dict[str, Any]:
        return {"if_alive": True}

    def revisions(self) -> dict[str, Any]:
        """Where several may be ticked, a lone `target` is ticked like any other."""
        target = self.cleaned_data.get("target")
        return {"target": "", "targets": [target.pk]} if target and self.takes_several else {}

    def hint(self, choice: Character) -> str:
        parts = [gettext("the cast's target")] if choice.pk in self.kept_ids else []
        if not self.source.damage_dealt:
            parts.append(words.help_for(choice, self.source, self.member))
        elif choice.is_open_to(self.member):
            parts.append(wounds.prospect(self.source.damage_dealt, 0, choice, landing.ac_against(self.source, choice)))
        return " · ".join(filter(None, parts))

    def tick_hint(self, choice: Character) -> str:
        return self.hint(choice)

    @property
    def named(self) -> list[Character]:
        one = self.cleaned_data.get("target")
        return [one] if one else self.cleaned_data.get("targets") or []

    def require_few_targets(self) -> None:
        # Those that a cast was begun on were counted then.
        if {target.pk for target in self.named} - set(self.kept_ids):
            powers.require_targets(len(self.named), self.source.max_targets)

    def preview(self) -> str:
        self.require_few_targets()
        return super().preview()

    def aim(self, turn: Turn) -> list[Character]:
        given, source = self.cleaned_data, self.source
        with turn.limit():
            self.require_few_targets()
        # A dialog sends no list at all when nobody is ticked.
        is_left_empty = "targets" in self.given or (given["if_alive"] and self.takes_several)
        if is_left_empty and not (self.named or self.takes_nobody):
            raise no_target()
        targets = self.named or self.unnamed()
        self.party.load_lists(targets, self.party.table_lists if len(targets) > 1 else ())
        if given["targets"] or given["if_alive"] or self.needs_the_living(source):
            for target in targets:
                target.require_alive()
        return targets

    @staticmethod
    def needs_the_living(source: Item | Power) -> bool:
        return bool(source.damage_dealt) or source.leaves_effect

    def unnamed(self) -> list[Character]:
        """The targets when none was given."""
        return [self.character]


def no_target() -> BadInput:
    return BadInput(gettext_noop("Choose at least one target."))
