from typing import Any

from django import template

from sheets.actions.effects import READY

register = template.Library()


@register.simple_tag
def ready_effects() -> list[tuple[str, Any]]:
    return list(READY.items())
