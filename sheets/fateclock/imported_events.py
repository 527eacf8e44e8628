"""The facts that an undo and a ruling read back from the log, which an imported entry must therefore get right."""

from typing import Any

from campaign import limits
from campaign.secrecy import REVEALED, Entry
from campaign.transfer import values
from campaign.transfer.flaws import at
from sheets.fateclock.models import Request

# Stars, a skill, a modifier and every effect, each at its limit.
LARGEST_SUM = 2 * limits.ENTRIES * limits.NUMBER


def check_entry(entry: Entry) -> None:
    if "clock" in entry.facts:
        with at("facts", "clock"):
            for grains in values.an_object(entry.facts["clock"], "before", "after").values():
                values.a_number(grains, low=0)
    if entry.kind == "check":
        with at("facts"):
            _require_verdict(entry.facts)
        with at("facts", "stat"):
            values.read(Request._meta.get_field("stat"), entry.facts.get("stat"))
        if "actor" not in entry.facts:
            raise values.missing("actor").within("facts")
    if entry.ruling.keys() - {REVEALED}:
        with at("ruling"):
            _require_verdict(entry.ruling)


def _require_verdict(facts: dict[str, Any]) -> None:
    for name in ("total", "penalty", "difficulty"):
        if name not in facts:
            raise values.missing(name)
        if name != "difficulty" or facts[name] is not None:
            with at(name):
                values.a_number(facts[name], -LARGEST_SUM, LARGEST_SUM)
