"""A user's texts in the sheet as text, written so that they read back the same."""

from django import template

from rules.pasting import stand_ins
from sheets.models import Entry

register = template.Library()
register.filter("in_description", stand_ins.in_description)
register.filter("in_prose", stand_ins.in_prose)


@register.simple_tag(takes_context=True)
def name_of(context: template.Context, entry: Entry) -> str:
    return stand_ins.in_name(entry.name) if context.get("as_text") else entry.name
