"""Which tables and columns make up a campaign of one game, as its models declare."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from graphlib import TopologicalSorter
from typing import TYPE_CHECKING, Any

from django.apps import apps
from django.contrib.auth import get_user_model
from django.db import models

from campaign import games
from campaign.columns import CharacterColumn
from campaign.models import Campaign, Event, Member
from campaign.models.declared import is_portable, portable_columns

if TYPE_CHECKING:
    from campaign.transfer.values import Field

Model = type[models.Model]


def columns(model: Model, without: Collection[str] = ()) -> dict[str, Field]:
    return {name: field for name, field in portable_columns(model).items() if name not in without and _travels(field)}


def _travels(field: Field) -> bool:
    """A row's id, its campaign's and any user's mean nothing on another site."""
    return not field.primary_key and field.related_model not in (Campaign, get_user_model())


CAMPAIGN_COLUMNS = columns(Campaign)
EVENT_COLUMNS = columns(Event)


@dataclass(frozen=True)
class Table:
    """One model's rows in a campaign. A file lists them under `name`."""

    model: Model
    # The chain of required relations from a row to its campaign, as a lookup.
    to_campaign: str
    columns: dict[str, Field]

    @property
    def name(self) -> str:
        return f"{self.model._meta.model_name}s"

    @property
    def links(self) -> dict[str, Field]:
        return {name: field for name, field in self.columns.items() if field.is_relation}

    @property
    def changeable(self) -> dict[str, Field]:
        """The columns whose history a file keeps. Of a link to a user, that is only that it changed."""
        users = (field for field in self.model._meta.concrete_fields if field.related_model is get_user_model())
        return self.columns | {field.name: field for field in users}

    def rows(self, campaign_id: int) -> models.QuerySet[Any]:
        return self.model._base_manager.filter(**{self.to_campaign: campaign_id}).order_by("pk")


@cache
def tables(game_key: str) -> tuple[Table, ...]:
    """The game's own models and those that all games share, each after the ones that it points at."""
    foreign = {Campaign._meta.app_label, *games.registry} - {game_key}
    found = {
        model: Table(model, path, columns(model))
        for model in apps.get_models()
        if model._meta.app_label not in foreign and is_portable(model) and (path := _path_to_campaign(model))
    }
    needs = {model: {target_of(link) for link in table.links.values()} - {model} for model, table in found.items()}
    characters = games.registry[game_key].party(Member(campaign=Campaign(game_key=game_key))).model
    for model, table in found.items():
        if any(isinstance(field, CharacterColumn) for field in table.columns.values()):
            needs[model].add(characters)
    return tuple(found[model] for model in TopologicalSorter(needs).static_order())


def target_of(link: Field) -> Model:
    model: Any = link.related_model
    return model  # type: ignore[no-any-return]


def _path_to_campaign(model: Model) -> str:
    for field in model._meta.concrete_fields:
        if field.is_relation and not field.null:
            if field.related_model is Campaign:
                return field.name
            if rest := _path_to_campaign(target_of(field)):
                return f"{field.name}__{rest}"
    return ""
