"""A dialog that finds one of the library's thousands of entries by its name."""

from typing import Any, ClassVar

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import TextField
from sheets.actions.base import SheetAction
from sheets.fields import RowField
from sheets.library import stock
from sheets.party import C

MOST_OFFERED = 12


class LibraryField(RowField):
    """Offers the first few of `kept` that match the action's `search`."""

    def kept(self) -> QuerySet[Any]:
        raise NotImplementedError

    def offered(self) -> list[Any]:
        found = stock.search(self.kept(), self.action.cleaned_data.get("search", ""))
        return stock.in_order(self.kept(), found[:MOST_OFFERED])


class Picking(SheetAction[C]):
    """Unless the control has named the field `picked`, the matches are the dialog's buttons."""

    picked: ClassVar[str]

    search = TextField(label=_("Find by name"), required=False, max_length=limits.NAME)

    def set_up(self) -> None:
        if "search" in self.given or self.picked not in self.given:
            self.choose = self.picked
            self.settled = tuple(name for name in self.settled if name != self.picked)  # type: ignore[misc]
        self.order_fields(["search"])

    def unless_picking(self, *names: str) -> tuple[str, ...]:
        return () if self.choose else names
