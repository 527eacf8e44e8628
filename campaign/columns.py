"""Model fields that carry the limits of a sheet."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from campaign import limits
from campaign.fields import StoredFormulaField

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def between(low: int = -limits.NUMBER, high: int = limits.NUMBER) -> list[Any]:
    """The validators of every stored number."""
    return [MinValueValidator(low), MaxValueValidator(high)]


if TYPE_CHECKING:
    AnyBigInteger = models.BigIntegerField[Any, Any]
else:
    AnyBigInteger = models.BigIntegerField


class CharacterColumn(AnyBigInteger):
    """A character's id, in a table that all games share and so can't have a foreign key. A file renumbers it."""


class FormulaColumn(models.CharField):
    """Dice notation, or nothing."""

    def __init__(self, verbose_name: StrOrPromise | None = None, **options: Any) -> None:
        super().__init__(verbose_name, **{"max_length": 500, "blank": True} | options)

    def formfield(self, *args: Any, **options: Any) -> Any:
        return super().formfield(*args, **options | {"form_class": StoredFormulaField})

    def to_python(self, value: Any) -> str:
        return StoredFormulaField().to_python(value)
