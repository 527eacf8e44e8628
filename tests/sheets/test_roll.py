import pytest


@pytest.mark.parametrize(
    ("formula", "dice", "total", "reason"),
    [
        ("1d20 красться", [7], 7, "красться"),
        ("1d20+2 дверь", [7], 9, "дверь"),
        ("2D6 + 3", [1, 2], 6, ""),
        ("Д20", [20], 20, ""),
        ("1d20−8", [3], -5, ""),
        ("1d20+1д6", [20, 6], 26, ""),
        ("4d6kh3*2 # d6", [1, 2, 3, 4], 18, "d6"),
    ],
)
def test_a_formula_rolls_what_it_says_and_words_are_the_reason(rogues, formula, dice, total, reason):
    event = rogues.read(rogues.do("roll", formula=formula, dice=dice))
    assert ([die["face"] for die in event["dice"]], event["total"], event["reason"]) == (dice, total, reason)


def test_a_reason_given_both_ways_loses_neither(table):
    assert table.do("roll", formula="d6 дверь", reason="Тихо").reason == "Тихо; дверь"


def test_the_two_together_keep_to_the_limit_of_a_reason(table):
    assert len(table.do("roll", formula="d6 дверь", reason="я" * 493).reason) == 500
    refusal = table.refused("roll", formula="d6 дверь", reason="я" * 494)
    assert (refusal.status, "500" in refusal.message) == (400, True)


@pytest.mark.parametrize("formula", ["1000000d6", "1d1!", "d" + "9" * 5000, "d6²", "1d20+", ""], ids=range(6))
def test_a_runaway_formula_leaves_no_event_and_no_grain(fateclock, formula):
    refusal = fateclock.refused("roll", by="player", actor=fateclock.hero(), formula=formula)
    assert (refusal.status, list(refusal.fields)) == (400, ["formula"])


def test_a_failed_dialog_keeps_what_was_typed(table):
    sent = {"formula": "1d20+", "reason": "Дверь", "secret": "true"}
    answer = table.client("player").post(f"{table.url}actions/roll", sent, headers={"HX-Trigger": "action-form"})
    assert answer.status_code == 400
    assert all(kept in answer.text for kept in ('value="1d20+"', 'value="Дверь"', "checked", 'aria-invalid="true"'))
