"""The attributes that make an element play an action, and the icons that go on it."""

import json
from functools import cache
from html import escape
from typing import Any
from urllib.parse import quote_plus

from django import template
from django.conf import settings
from django.db import models
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaign.models import Campaign, Row

register = template.Library()

# A sheet has over a hundred controls, so `do` and `ask` escape their parts directly: `format_html` is slower.
JSON = json.JSONEncoder(ensure_ascii=False)


def _plain(fields: dict[str, Any]) -> dict[str, Any]:
    return {
        name: value.pk if isinstance(value, models.Model) else value
        for name, value in fields.items()
        if value not in (None, "")
    }


@register.simple_tag(takes_context=True)
def do(context: template.Context, action: str, /, **fields: Any) -> SafeString:
    """`<button {% do "check" actor=hero ability="wisdom" %}>` plays at one tap."""
    values = escape(JSON.encode(_plain(fields)))
    return SafeString(f'hx-post="{context["campaign"].url}actions/{escape(action)}" hx-vals="{values}"')


@register.simple_tag(takes_context=True)
def ask(context: template.Context, action: str, /, **fields: Any) -> SafeString:
    """`<button {% ask "give" actor=hero item=item %}>` opens the action's dialog."""
    query = "&amp;".join(
        f"{name}={value if isinstance(value, int) else quote_plus(str(value))}"
        for name, value in _plain(fields).items()
    )
    address = f"{context['campaign'].url}actions/{escape(action)}?{query}"
    return SafeString(f'hx-get="{address}" hx-target="#dialog" aria-haspopup="dialog"')


@register.simple_tag(takes_context=True)
def edit(context: template.Context, row: Row, name: str) -> SafeString:
    """A field of a character or campaign that saves itself when it changes."""
    field: Any = row._meta.get_field(name)
    action = do(context, "edit_campaign") if isinstance(row, Campaign) else do(context, "edit", actor=row)
    # Without `autocomplete`, Firefox refills the field after Back, and that looks like an edit of an older text.
    attributes = format_html(
        'id="edit-{0}-{1}" name="{1}" aria-label="{2}" data-edit hx-trigger="change" autocomplete="off" {3}',
        row.pk,
        name,
        capfirst(field.verbose_name),
        action,
    )
    if isinstance(field, models.TextField):
        return format_html('<textarea {} rows="3">\n{}</textarea>', attributes, getattr(row, name))
    if isinstance(field, models.IntegerField):
        hint = _("+5 adds, -3 takes away, =-3 sets exactly that.")
        attributes = format_html('{} data-stored="{}" title="{}"', attributes, getattr(row, name), hint)
    return format_html('<input {} type="text" value="{}">', attributes, getattr(row, name))


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("icons.svg"), name)


@register.filter
def public(path: str) -> str:
    """An address to hand out. Without `PUBLIC_URL` the page's script adds the host that it was opened by."""
    return f"{settings.PUBLIC_URL}{path}"
