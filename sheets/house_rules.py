from dataclasses import fields
from typing import TYPE_CHECKING, TypeVar

from campaign.models import Campaign

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

H = TypeVar("H", bound="DataclassInstance")


def read_house_rules(shape: type[H], campaign: Campaign) -> H:
    """A campaign's house rules as the dataclass that its game's rules take."""
    rules = campaign.rules
    return shape(**{field.name: rules[field.name] for field in fields(shape)})
