"""A library's items and spells lie on shelves: characters that only hold them, so that a sheet's actions serve."""

from typing import Any, TypeVar

from django.db.models import Count, Q, QuerySet

from campaign import limits
from campaign.models import Campaign
from rules.errors import Refusal, gettext_noop
from sheets.models import Character, Role

C = TypeVar("C", bound=Character)

# An action on one entry loads its whole shelf.
SHELF_SIZE = 100


def new_shelf(model: type[C], campaign: Campaign, **columns: Any) -> C:
    return model(campaign=campaign, role=Role.SHELF, name="Library", **columns)


def open_shelf(model: type[C], campaign: Campaign, list_name: str) -> C:
    """Where an entry made by hand goes. A new shelf is unsaved. None of an import's, since an undo takes those."""
    shelves = model._default_manager.filter(Q(campaign=campaign, role=Role.SHELF, batch="", archived=False))
    latest: Any = shelves.annotate(held=Count(list_name)).last()
    return latest if latest and latest.held < SHELF_SIZE else new_shelf(model, campaign)


def shelved(model: type[Character], campaign: Campaign, list_name: str) -> QuerySet[Any]:
    on_a_shelf = Q(character__campaign=campaign, character__role=Role.SHELF, character__archived=False)
    return model.list_model(list_name)._default_manager.filter(on_a_shelf, archived=False)


def require_room(model: type[Character], campaign: Campaign, coming: int = 0) -> None:
    """Refuse a library that has more entries than it may, counting those that are coming."""
    foes = model._default_manager.filter(campaign=campaign, role=Role.BESTIARY, archived=False).count()
    if foes + sum(shelved(model, campaign, name).count() for name in model.lists) + coming > limits.LIBRARY:
        raise Refusal(gettext_noop("The limit of entries in one library is %(limit)s."), limit=limits.LIBRARY)
