"""The parts of a library. A game's `Party` lists those that it has."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Section:
    # As in addresses: `foes`, `items` or `spells`.
    key: str
    title: StrOrPromise
    # The list of a sheet that its entries belong in. Foes, who are characters, have none.
    list_name: str = ""
    # Which of that list's entries are its own, and what a new one starts with to be among them.
    where: Q = field(default_factory=Q)
    starts_with: Mapping[str, str] = field(default_factory=dict)
    # Whether players can be offered its entries.
    is_shareable: bool = False

    @property
    def holds_foes(self) -> bool:
        return not self.list_name

    @property
    def noun(self) -> str:
        """What the actions on that list call an entry: `item` in `add_item`."""
        return self.list_name.removesuffix("s")


FOES = Section("foes", _("Foes"))


def by_key(*sections: Section) -> dict[str, Section]:
    return {section.key: section for section in sections}
