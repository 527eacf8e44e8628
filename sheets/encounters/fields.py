"""Form fields that name what the GM has prepared."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaign.errors import GONE
from campaign.models import Row
from sheets.fields import RowField


class KeptField(RowField):
    """One of the rows that are `kept` off the table, and so are not loaded with the party."""

    def kept(self) -> QuerySet[Any]:
        raise NotImplementedError

    def find(self, pk: int) -> Row:
        row: Row | None = self.kept().filter(pk=pk).first()
        if row is None:
            raise ValidationError(_("It is not among what you have prepared any more."), code=GONE)
        return row


class PreparedField(KeptField):
    """One of the campaign's `encounters` or `random_tables`."""

    def __init__(self, of: str, **options: Any) -> None:
        super().__init__(**options)
        self.of = of

    def kept(self) -> QuerySet[Any]:
        rows: QuerySet[Any] = getattr(self.action.campaign, self.of).filter(archived=False)
        return rows if self.action.member.is_gm else rows.none()

    def offered(self) -> list[Row]:
        rows = self.kept()
        return [row for row in rows.defer(*rows.model.long_fields) if self.where(row)]
