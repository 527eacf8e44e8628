"""The sheets of one campaign hold only so much text."""

import pytest

from campaign import limits
from campaign.errors import Rejected


def test_text_past_the_limit_is_refused_and_a_full_campaign_plays_on(table, monkeypatch):
    hero, friend = table.hero(notes="я" * 9_000), table.hero("Друг", notes="я" * 3_000)
    table.do("archive", actor=friend)
    monkeypatch.setattr(limits, "TABLE_TEXT", 5_000)
    for action, fields in [
        ("add_item", {"actor": hero, "name": "Том", "description": "я" * 2_500}),
        ("restore", {"actor": friend}),
    ]:
        with pytest.raises(Rejected, match="5000"):
            table.do(action, **fields)
    table.do("add_item", actor=hero, name="Мел")
    table.do("edit", actor=hero, notes="я" * 8_000)
    table.do("edit", actor=hero, notes="")
    table.do("add_item", actor=hero, name="Том", description="я" * 2_500)
    with pytest.raises(Rejected, match="5000"):
        table.do("edit", actor=hero, notes="я" * 3_000)
