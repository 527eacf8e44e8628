# django-stubs can't follow an abstract model's link to each game's own `Character`.
# mypy: disable-error-code=misc
from typing import ClassVar

from django.utils.translation import gettext_lazy as _

from campaign.columns import FormulaColumn
from sheets.models.entries import Entry


class SavedRoll(Entry):
    """A named formula, kept as a button. A game calls its model `Roll`, and adds `rolls` to its character's lists."""

    formula = FormulaColumn(_("formula"), blank=False)

    public_fields: ClassVar[tuple[str, ...]] = ("formula",)
    portable_fields: ClassVar[tuple[str, ...]] = public_fields

    class Meta(Entry.Meta):
        abstract = True
        verbose_name = _("saved roll")
