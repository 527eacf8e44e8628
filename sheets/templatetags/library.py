"""Controls for an entry of any list, whose actions name it by that list's noun."""

from typing import Any

from django import template
from django.utils.safestring import SafeString

from campaign.templatetags.controls import ask, do
from sheets.models import Entry

register = template.Library()


def _naming(entry: Entry) -> dict[str, Any]:
    return {"actor": entry.character_id, str(entry._meta.model_name): entry}


@register.simple_tag(takes_context=True)
def ask_about(context: template.Context, action: str, entry: Entry) -> SafeString:
    return ask(context, action, **_naming(entry))


@register.simple_tag(takes_context=True)
def do_about(context: template.Context, action: str, entry: Entry) -> SafeString:
    return do(context, action, **_naming(entry))
