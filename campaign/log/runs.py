"""What a page needs to fold a run of taps on one counter into one line. `static/js/runs.js` does the folding."""

import json
from typing import Any

from django.apps import apps

from campaign.log import wording
from campaign.models import Topic
from campaign.secrecy import Entry

COUNTED = (Topic.COMBAT, Topic.ITEMS, Topic.GROWTH)


def tap(entry: Entry, body: str) -> str:
    """As JSON: what the taps of one run share, and what this one moved. Empty for an entry that stands alone."""
    is_marked = entry.reason or entry.undone or entry.forced or entry.ruling or entry.imported
    if entry.dice or is_marked or entry.topic not in COUNTED:
        return ""
    lines, total = entry.facts.get("changes", []), entry.facts.get("total")
    fields = [field for line in lines if not line.get("created") for field in line["fields"]]
    if not (fields or total) or not all(
        type(field.get("before")) is type(field.get("after")) is int for field in fields
    ):
        return ""
    heading = wording.plain_text(body).partition("\n")[0]
    run = [entry.kind, entry.author_name, entry.audience, heading]
    return json.dumps({"run": run, "total": total, "rows": [_row(line, heading) for line in lines]}, ensure_ascii=False)


def _row(line: dict[str, Any], heading: str) -> dict[str, Any]:
    """A row that came or went has no `moves`: its numbers would not add up."""
    names = [line["character"], line["entry"]]
    row: dict[str, Any] = {"names": names, "label": ", ".join(name for name in names if name not in heading)}
    if not (line.get("created") or line.get("removed")):
        column = apps.get_model(line["model"])._meta.get_field
        row["moves"] = [
            [str(column(field["field"]).verbose_name), field["before"], field["after"]] for field in line["fields"]
        ]
    return row
