from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign import limits
from campaign.errors import worded
from campaign.models import Campaign, Row
from rules import random_tables
from rules.errors import BadInput


class RandomTable(Row):
    """The GM's own. Players learn only its name and the results that are rolled."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="random_tables", editable=False)
    name = models.CharField(pgettext_lazy("of a thing", "name"), max_length=limits.NAME)
    text = models.TextField(
        _("results"),
        max_length=limits.NOTES,
        help_text=_("One on each line. Numbers are optional: “1-3 Rats”, “4. A trap”, “96-00 A dragon”."),
    )
    archived = models.BooleanField(default=False, editable=False)

    long_fields = ("text",)
    public_fields = secret_fields = ("name", "text")
    portable_fields = (*public_fields, "archived")

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        try:
            self.read()
        except BadInput as problem:
            raise ValidationError({"text": worded(problem)}) from problem

    def read(self) -> random_tables.Table:
        return random_tables.read(self.text)
