"""Form fields that name characters and entries by id, among those that the member may see."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.errors import FORBIDDEN, GONE
from campaign.fields import FormulaField, NumberField, as_id
from campaign.models import Row
from sheets.models import Character, Role

if TYPE_CHECKING:
    from sheets.actions.base import SheetAction


class Offer:
    """A field's choices, looked up only if a dialog draws them."""

    def __init__(self, field: RowField) -> None:
        self.field = field

    def __call__(self) -> list[tuple[Any, str]]:
        rows = [(row.pk, self.field.name_of(row)) for row in self.field.offered()]
        if self.field.required or self.field.takes_list or self.field.none is None:
            return rows
        return [("", str(self.field.none)), *rows]


class RowField(forms.Field):
    """One row, or with `many` a list of them. `where` narrows what a dialog offers; rules do the refusing."""

    action: SheetAction[Any]

    def __init__(
        self, *, many: bool = False, where: Callable[[Any], object] = bool, none: Any = "—", **options: Any
    ) -> None:
        options.setdefault("widget", forms.CheckboxSelectMultiple if many else forms.Select)
        super().__init__(**options)
        self.takes_list = many
        self.where = where
        self.none = none

    def attach(self, action: SheetAction[Any]) -> None:
        self.action = action
        if isinstance(self.widget, forms.Select | forms.RadioSelect):
            self.widget.choices = Offer(self)  # type: ignore[assignment]

    def offered(self) -> Sequence[Row]:
        raise NotImplementedError

    def name_of(self, row: Any) -> str:
        return str(row)

    def find(self, pk: int) -> Row:
        raise NotImplementedError

    def find_all(self, ids: list[int]) -> list[Row]:
        return [self.find(pk) for pk in ids]

    def to_python(self, value: Any) -> Any:
        if not self.takes_list:
            return None if value in self.empty_values else self.find(as_id(value))
        ids = [as_id(part) for part in value or ()]
        if len(ids) > limits.CHARACTERS or len(set(ids)) < len(ids):
            raise ValidationError(_("Name each of them once."), code="invalid")
        return self.find_all(ids)


class CharacterField(RowField):
    """Somebody in play, or with one of the roles in `also`. With `own`, one that the member runs."""

    def __init__(self, *, own: bool = False, also: Sequence[Role] = (), removed: bool = False, **options: Any) -> None:
        super().__init__(**options)
        self.own = own
        self.also = also
        self.removed = removed

    def offered(self) -> list[Character]:
        party, actor = self.action.party, self.action.cleaned_data.get("actor")
        aside = [each for each in party.everyone if each.role in self.also and each.is_visible_to(party.member)]
        aside += self.kept_foes()
        aims_at_foes = actor and actor.is_foe == self.action.is_friendly
        everyone = [*party.foes, *party.allies, *aside] if aims_at_foes else [*party.allies, *aside, *party.foes]
        return [each for each in everyone if self.where(each) and (not self.own or each.is_run_by(party.member))]

    def name_of(self, row: Character) -> str:
        """The party's summons come from the bestiary, and would pass for foes."""
        return f"{row} ({_('summoned')})" if row.is_summoned and not row.is_foe else str(row)

    def kept_foes(self) -> list[Character]:
        """A library may hold thousands, so only a field that asks for nobody else lists them."""
        return self.action.party.bestiary if list(self.also) == [Role.BESTIARY] else []

    def find_all(self, ids: list[int]) -> list[Row]:
        self.action.party.load(ids)
        return super().find_all(ids)

    def find(self, pk: int) -> Character:
        character: Character | None = self.action.party.find(pk)
        if (
            not character
            or character.archived != self.removed
            or not (character.is_in_play or character.role in self.also)
        ):
            raise ValidationError(_("There is no such character here any more."), code=GONE)
        if self.own and not character.is_run_by(self.action.member):
            raise ValidationError(_("You can act only with your own characters."), code=FORBIDDEN)
        return character


class TargetField(CharacterField):
    """Whom an action is aimed at. A dialog leaves out the dead, and the actor unless `with_actor`.

    Enemies come first, unless the action `is_friendly`. For one that `harms`, the actor's allies are folded away.
    """

    def __init__(
        self,
        *,
        own: bool = False,
        also: Sequence[Role] = (),
        removed: bool = False,
        with_actor: bool = False,
        harms: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(own=own, also=also, removed=removed, **options)
        self.with_actor = with_actor
        self.harms = harms

    def offered(self) -> list[Character]:
        party, actor = self.action.party, self.action.cleaned_data.get("actor")
        living = [each for each in super().offered() if not (each.is_in_play and each.is_dead)]
        targets = [each for each in living if self.with_actor or each != actor]
        # The odds beside each name read its armour and effects.
        party.load_lists(targets, party.table_lists)
        return sorted(targets, key=self._rank)

    @property
    def is_harmful(self) -> bool:
        return self.harms

    @property
    def folded_ids(self) -> set[int]:
        """With no actor nobody is an ally: a trap hurts either side."""
        if not (self.is_harmful and self.action.cleaned_data.get("actor")):
            return set()
        return {each.pk for each in self.action.party.visible if self._is_ally(each)}

    def is_within_reach(self, target: Character) -> bool:
        return True

    def _is_ally(self, target: Character) -> bool:
        """With no actor, the party's."""
        actor = self.action.cleaned_data.get("actor")
        return target.is_foe == bool(actor and actor.is_foe)

    def _rank(self, target: Character) -> tuple[bool, ...]:
        """The fallen come last, except for help, which they need most."""
        is_friendly = self.action.is_friendly or not (self.is_harmful or self.action.cleaned_data.get("actor"))
        has_fallen = target.is_in_play and target.status != "ok"
        return self._is_ally(target) != is_friendly, has_fallen and not is_friendly, not self.is_within_reach(target)


class EntryField(RowField):
    """An entry of the list `of`, on the sheet of the action's `holder`: the actor, unless it says otherwise."""

    def __init__(self, of: str = "items", **options: Any) -> None:
        super().__init__(**options)
        self.of = of

    def _entries(self) -> list[Any]:
        holder = self.action.holder
        return holder.entries(self.of) if holder else []

    def offered(self) -> list[Row]:
        return [entry for entry in self._entries() if self.where(entry)]

    def to_python(self, value: Any) -> Any:
        if self.action.holder is None and value not in self.empty_values:
            raise ValidationError(_("First say whose it is."), code="invalid")
        return super().to_python(value)

    def find(self, pk: int) -> Row:
        entry: Row | None = next((entry for entry in self._entries() if entry.pk == pk), None)
        if entry is None:
            raise ValidationError(_("It is not on the sheet any more."), code=GONE)
        return entry


class AmountField(FormulaField):
    """A number that is not negative, or a formula."""

    def to_python(self, value: Any) -> Any:
        number = NumberField(min_value=0)
        if re.fullmatch(r"[-+−–—]?[\s\d.,]+", str(value).strip()):
            return number.clean(value)
        formula = super().to_python(value)
        if formula and not any(term.count for term in formula.terms):
            number.clean(sum(term.sign * term.number * term.factor for term in formula.terms))
        return formula
