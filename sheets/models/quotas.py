"""Measuring what many sheets hold together, for the limits of a campaign."""

import operator
from collections.abc import Iterator
from functools import reduce
from typing import Any

from django.db.models import Q, QuerySet, Sum, TextField
from django.db.models.functions import Length


def count_timed(characters: QuerySet[Any]) -> int:
    """Their entries that the passing of time has to change."""
    return sum(
        entries.filter(reduce(operator.or_, timed)).count()
        for entries in _lists(characters)
        if (timed := [Q(**{f"{name}__gt": 0}) for name in entries.model.timed_fields])
    )


def count_text(characters: QuerySet[Any]) -> int:
    """The length of their long texts, and of their entries'."""
    total = 0
    for rows in (characters, *_lists(characters)):
        texts = [field.name for field in rows.model._meta.concrete_fields if isinstance(field, TextField)]
        total += sum(rows.aggregate(**{f"{name}_length": Sum(Length(name), default=0) for name in texts}).values())
    return total


def _lists(characters: QuerySet[Any]) -> Iterator[QuerySet[Any]]:
    for model in map(characters.model.list_model, characters.model.lists):
        yield model._default_manager.filter(character__in=characters, archived=False)
