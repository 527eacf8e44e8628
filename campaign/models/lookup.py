"""The few lookups that nearly every request makes. The ORM would spend longer building them than they run."""

from collections.abc import Sequence
from typing import TypeVar

from django.db import connection, models

M = TypeVar("M", bound=models.Model)


def rows_where(model: type[M], **columns: int | Sequence[int]) -> list[M]:
    """Like `filter`, in the model's own order: each column equals its number, or any of its several."""
    choices = {name: _storable(value if isinstance(value, Sequence) else [value]) for name, value in columns.items()}
    if not all(choices.values()):
        return []
    quote, options = connection.ops.quote_name, model._meta
    where = " AND ".join(f"{quote(name)} IN ({', '.join(['%s'] * len(values))})" for name, values in choices.items())
    order = ", ".join(quote("id" if name == "pk" else str(name)) for name in options.ordering or ["pk"])
    sql = f"SELECT * FROM {quote(options.db_table)} WHERE {where} ORDER BY {order}"  # noqa: S608 - names alone
    return list(model._base_manager.raw(sql, [value for values in choices.values() for value in values]))


def _storable(numbers: Sequence[int]) -> list[int]:
    """An address can hold an id that SQLite can't even be asked about."""
    return [number for number in numbers if abs(number) <= models.BigIntegerField.MAX_BIGINT]
