"""The lines of "what changed" under a log entry."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django import template
from django.apps import apps
from django.utils.translation import gettext as _

from campaign.log.wording import in_words
from campaign.models import Campaign

register = template.Library()

Line = Mapping[str, Any]
# A new row with more numbers than this has them folded away.
MOST_SHOWN = 3


@register.simple_tag(takes_context=True)
def change(context: template.Context, line: Line) -> str:
    """One row: "Torch: quantity 3 → 2"."""
    model = apps.get_model(line["model"])
    fields = [_field(model._meta.get_field(each["field"]), each) for each in line["fields"]]
    if line.get("removed"):
        fields.append(_("no longer on the sheet") if line["entry"] else _("off the table"))
    if line.get("restored"):
        fields.append(_("back on the sheet") if line["entry"] else _("is back at the table"))
    return ": ".join(filter(None, [_label(context, line), ", ".join(fields)]))


def _label(facts: template.Context, line: Line) -> str:
    """Whose line it is, less what the entry's heading has left in no doubt."""
    character, entry = line["character"], line["entry"]
    if not character:
        return str(entry)
    if character != facts.get("actor"):
        return ", ".join(filter(None, [character, entry]))
    is_alone = len(facts["changes"]) == 1 and not (facts.get("target") or facts.get("results"))
    if entry:
        return "" if is_alone and entry == facts.get("name") else str(entry)
    return "" if is_alone else str(character)


def _field(field: Any, difference: Line) -> str:
    if "after" not in difference:
        return str(field.verbose_name)
    after = in_words(field, difference["after"])
    if difference["before"] is None or isinstance(difference["after"], bool):
        return f"{field.verbose_name} — {after}"
    return f"{field.verbose_name} {in_words(field, difference['before'])} → {after}"


@register.simple_tag
def house_rule(campaign: Campaign, difference: Line) -> str:
    field = campaign.game.house_rules.base_fields[difference["name"]]
    return f"{field.label}: {in_words(field, difference['before'])} → {in_words(field, difference['after'])}"


@register.filter
def created(lines: Iterable[Line]) -> list[Line]:
    return [line for line in lines if line.get("created")]


@register.filter
def are_many(lines: Sequence[Line]) -> bool:
    return len(lines) > 1 or any(len(line["fields"]) > MOST_SHOWN for line in lines)
