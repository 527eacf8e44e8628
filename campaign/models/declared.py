"""Nothing publishes itself: a column stays on the server until its model says where it may go."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from django.apps import apps
from django.db import models

from campaign import games

if TYPE_CHECKING:
    Columns = dict[str, models.Field[Any, Any]]


class Declared(models.Model):
    """Each class names only the columns that it adds; those of its bases count too."""

    # Shown by the API, the log and the edit dialogs, to whoever may see the row.
    public_fields: ClassVar[tuple[str, ...]] = ()
    # Carried by an exported file. A file holds a model only if that very class has this line.
    portable_fields: ClassVar[tuple[str, ...]] = ()

    class Meta:
        abstract = True


def public_columns(model: type[models.Model]) -> Columns:
    return _declared(model, "public_fields")


def portable_columns(model: type[models.Model]) -> Columns:
    return _declared(model, "portable_fields")


def is_portable(model: type[models.Model]) -> bool:
    return "portable_fields" in vars(model) or _predates_declarations(model)


@cache
def _declared(model: type[models.Model], declaration: str) -> Columns:
    names = {name for base in model.__mro__ for name in vars(base).get(declaration, ())}
    if _predates_declarations(model):
        shared = [base for base in model.__mro__ if "portable_fields" in vars(base)]
        inherited = {field.name for base in shared for field in base._meta.fields}  # type: ignore[attr-defined]
        names |= {field.name for field in model._meta.concrete_fields} - inherited
    return {field.name: field for field in model._meta.concrete_fields if field.name in names}


def _predates_declarations(model: type[models.Model]) -> bool:
    """A game written for release 1.0 declares nothing at all, and its files must still carry everything."""
    label = model._meta.app_label
    declared = (vars(each).keys() & {"public_fields", "portable_fields"} for each in apps.all_models[label].values())
    return label in games.registry and not any(declared)
