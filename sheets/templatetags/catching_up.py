from django import template
from django.utils.safestring import SafeString, mark_safe

from campaign.models import Member
from sheets.catching_up import as_html

register = template.Library()


@register.simple_tag
def catching_up(member: Member) -> SafeString:
    """It follows what the member has read, so it stands outside the panel."""
    return mark_safe(as_html(member))  # noqa: S308 - rendered by an escaping template
