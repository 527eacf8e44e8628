"""What hidden characters did stays hidden through a file, and a file can't spoil it."""

import json

import pytest

from campaign.models import Mention
from campaign.secrecy import ANYONE
from tests.campaign.test_unseen import ambush
from tests.transfer.helpers import exported, imported, refusal


def test_a_hidden_foes_blow_is_as_hidden_in_the_copy(any_table):
    _, _, blow = ambush(any_table)
    twin = imported(any_table, exported(any_table))
    copy = twin.campaign.events.get(number=blow.number)
    assert (ANYONE.read(copy).facts, ANYONE.read(copy).reason) == (ANYONE.read(blow).facts, "")
    assert twin.read(copy)["reason"] == "из склепа"
    assert Mention.objects.get(unseen=True, campaign=twin.campaign).number == blow.number


@pytest.mark.parametrize(
    "whole",
    [5, {"dice": []}, {"dice": 5, "reason": ""}, {"dice": [], "reason": 5}, {"dice": [{"sides": 6}], "reason": ""}],
)
def test_spoilt_dice_and_reason_of_the_hidden_are_refused(rogues, whole):
    ambush(rogues)
    content = json.loads(exported(rogues))
    content["events"][-1]["facts"]["unseen"]["$gm"] = whole
    assert "facts.unseen" in refusal(rogues, content)
