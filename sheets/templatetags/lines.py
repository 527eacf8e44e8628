"""Keys for Django's `{% cache %}`, so that an edit of one item draws that item's line and not the whole pack."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter

from django import template
from django.db import models
from django.utils.translation import get_language

from campaign.live.touched import version_of
from sheets.models import Character, Entry

register = template.Library()


@register.simple_tag(takes_context=True)
def line_key(context: template.Context, entry: Entry) -> str:
    """All that a line in a loop may show: the entry, its holder's numbers, its place, and who reads it.

    Whatever else it shows, such as something of another entry, must follow this key in the tag.
    """
    holder, loop = entry.character, context["forloop"]
    own, numbers = _columns(type(entry))(entry), _numbers(type(holder))(holder)
    reader = context["member"].pk, context["can_edit"], context["can_play"], get_language()
    table = version_of(holder.campaign, None)
    return repr((entry._meta.label, own, numbers, holder.status, loop["first"], loop["last"], reader, table))


@cache
def _columns(model: type[Entry]) -> Callable[[Entry], object]:
    return attrgetter(*(field.attname for field in model._meta.concrete_fields))


@cache
def _numbers(model: type[Character]) -> Callable[[Character], object]:
    short = (field for field in model._meta.concrete_fields if not isinstance(field, models.TextField))
    return attrgetter(*(field.attname for field in short if field.name not in model.running_fields))
