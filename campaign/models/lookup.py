"""The few queries that nearly every request makes. The ORM would spend longer building them than they run."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models.base import ModelState
from django.db.models.expressions import Combinable

M = TypeVar("M", bound=models.Model)


def rows_where(model: type[M], **columns: int | Sequence[int] | Sequence[str]) -> list[M]:
    """Like `filter`, in the model's own order: each column equals its number, or any of its several values."""
    choices = {name: _storable(value if isinstance(value, Sequence) else [value]) for name, value in columns.items()}
    if not all(choices.values()):
        return []
    connection = connections[DEFAULT_DB_ALIAS]
    select, order, names, converters = _reading(model)
    quote = connection.ops.quote_name
    where = " AND ".join(f"{quote(name)} IN ({', '.join(['%s'] * len(values))})" for name, values in choices.items())
    with connection.cursor() as cursor:
        cursor.execute(f"{select} WHERE {where} {order}", [value for values in choices.values() for value in values])
        rows = [list(row) for row in cursor.fetchall()]
    for row in rows:
        for place, column, convert in converters:
            row[place] = convert(row[place], column, connection)
    return [_instance(model, dict(zip(names, row, strict=True))) for row in rows]


def values_of(query: Callable[..., models.QuerySet[Any, Any]], *arguments: Hashable) -> list[Any]:
    """The rows of a `values_list` of numbers and texts. `query` builds it once for these arguments."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(*_sql(query, *arguments))
        return list(cursor.fetchall())


def update_row(row: models.Model, /, **values: Any) -> None:
    """Set these fields of a stored row, and write them alone."""
    for name, value in values.items():
        setattr(row, name, value)
    if any(isinstance(value, Combinable) for value in values.values()):
        type(row)._base_manager.filter(pk=row.pk).update(**values)
    elif values:
        _update_columns(row, values)


def _update_columns(row: models.Model, names: Iterable[str]) -> None:
    connection, options = connections[DEFAULT_DB_ALIAS], row._meta
    quote = connection.ops.quote_name
    fields: list[Any] = [options.get_field(name) for name in names]
    stored = {field.column: field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields}
    columns = ", ".join(f"{quote(column)} = %s" for column in stored)
    update = f"UPDATE {quote(options.db_table)} SET {columns} WHERE {quote(str(options.pk.column))} = %s"  # noqa: S608 - names alone
    with connection.cursor() as cursor:
        cursor.execute(update, [*stored.values(), row.pk])


def _instance(model: type[M], columns: dict[str, Any]) -> M:
    """Made as unpickling makes one, without `__init__`, which sets the columns one by one and sends signals."""
    row = model.__new__(model)
    vars(row).update(columns)
    row._state = ModelState()
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


@lru_cache(maxsize=2048)
def _sql(query: Callable[..., models.QuerySet[Any, Any]], *arguments: Hashable) -> tuple[str, tuple[Any, ...]]:
    return query(*arguments).query.sql_with_params()


@cache
def _reading(model: type[models.Model]) -> tuple[str, str, list[str], list[tuple[int, Any, Any]]]:
    """The SQL before and after a condition, the names of its columns, and what turns their values into Python's."""
    connection, options = connections[DEFAULT_DB_ALIAS], model._meta
    quote, fields = connection.ops.quote_name, options.concrete_fields
    select = f"SELECT {', '.join(quote(str(field.column)) for field in fields)} FROM {quote(options.db_table)}"  # noqa: S608 - names alone
    keys = [(str(name).removeprefix("-"), " DESC" * str(name).startswith("-")) for name in options.ordering or ["pk"]]
    order = ", ".join(quote("id" if name == "pk" else name) + direction for name, direction in keys)
    converters = [
        (place, column, convert)
        for place, column in enumerate(field.cached_col for field in fields)
        for convert in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
    ]
    return select, f"ORDER BY {order}", [field.attname for field in fields], converters


def _storable(values: Sequence[int | str]) -> list[int | str]:
    """An address can hold an id that SQLite can't even be asked about."""
    return [value for value in values if isinstance(value, str) or abs(value) <= models.BigIntegerField.MAX_BIGINT]
