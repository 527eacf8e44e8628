"""Keys for Django's `{% cache %}`, so that an edit of one item draws that item's line and not the whole pack."""

from django import template
from django.db import models
from django.utils.translation import get_language

from campaign.live.touched import version_of
from sheets.models import Entry

register = template.Library()


@register.simple_tag(takes_context=True)
def line_key(context: template.Context, entry: Entry) -> str:
    """All that a line in a loop may show: the entry, its holder's numbers, its place, and who reads it.

    Whatever else it shows, such as something of another entry, must follow this key in the tag.
    """
    holder, loop = entry.character, context["forloop"]
    own = [getattr(entry, field.attname) for field in entry._meta.concrete_fields]
    numbers = [
        getattr(holder, field.attname)
        for field in holder._meta.concrete_fields
        if not isinstance(field, models.TextField) and field.name not in holder.running_fields
    ]
    reader = context["member"].pk, context["can_edit"], context["can_play"], get_language()
    table = version_of(holder.campaign, None)
    return repr((entry._meta.label, own, numbers, holder.status, loop["first"], loop["last"], reader, table))
