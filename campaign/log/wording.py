"""An entry in the reader's language. One template a kind words it; plain text is the same without its tags."""

import html
import re
from typing import Any

from django.template.loader import render_to_string, select_template
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from campaign.models import Audience, Campaign, Member
from campaign.secrecy import Entry

LINE_END = re.compile(r"</(?:p|li|h\d|div|summary|pre|tr)>|<br>")
BETWEEN_LABELS = re.compile(r'(?<=</span>)\s+(?=<span class="tag)')
BETWEEN_CELLS = re.compile(r"(?<=</t[dh]>)\s*(?=<t[dh]\b)")
TAG = re.compile(r"<[^>]*>")


def as_html(campaign: Campaign, entry: Entry, *, as_text: bool = False) -> SafeString:
    """What happened."""
    try:
        return _render(campaign, entry, as_text=as_text)
    except Exception:
        if not entry.imported:
            raise
        # A file can be edited, so its facts can be anything, and a template can fail on them in any way.
        return mark_safe(render_to_string("transfer/unreadable.html"))  # noqa: S308 - a fixed text


def template_of(campaign: Campaign, kind: str) -> Any:
    folders = (campaign.game_key, campaign.game.party(Member(campaign=campaign)).template_folder, "campaign")
    return select_template([f"{folder}/events/{kind}.html" for folder in folders])


def _render(campaign: Campaign, entry: Entry, *, as_text: bool) -> SafeString:
    context = {
        **entry.facts,
        "campaign": campaign,
        "entry": entry,
        "kind_template": template_of(campaign, entry.kind),
        "as_text": as_text,
    }
    page = render_to_string([f"{campaign.game_key}/event.html", "campaign/event.html"], context)
    return mark_safe(page)  # noqa: S308 - rendered by an escaping template


def as_text(campaign: Campaign, entry: Entry) -> str:
    return plain_text(as_html(campaign, entry, as_text=True))


def plain_text(markup: str) -> str:
    """Our own templates' output, a line for each block. Users' text in it is escaped, so every `<` opens a tag."""
    blocks = LINE_END.split(BETWEEN_CELLS.sub(" | ", BETWEEN_LABELS.sub(" · ", markup)))
    lines = (" ".join(html.unescape(TAG.sub("", block)).split()) for block in blocks)
    return "\n".join(line for line in lines if line)


def in_words(field: object, value: object) -> str:
    """A value of a form or model field, as the interface calls it."""
    if isinstance(value, bool):
        return str(_("yes") if value else _("no"))
    if value is None or value == "":
        return "—"
    labels = {str(choice): label for choice, label in getattr(field, "choices", None) or ()}
    return str(labels.get(str(value), str(value).replace("-", "−") if isinstance(value, int) else value))


def as_json(campaign: Campaign, entry: Entry) -> dict[str, Any]:
    names = ("total", "success", *campaign.game.outcomes)
    outcome = {name: entry.facts[name] for name in names if entry.facts.get(name) is not None}
    return {
        "number": entry.number,
        "kind": entry.kind,
        "url": entry.url,
        "text": as_text(campaign, entry),
        "author": entry.author_name,
        "time": entry.created_at.isoformat(),
        "reason": entry.reason,
        "secret": entry.audience != Audience.ALL,
        "forced": entry.forced,
        "undone": entry.undone,
        "imported": entry.imported,
        "dice": entry.dice,
        **({"picture": entry.picture_url} if entry.picture else {}),
        **outcome,
    }
