"""What the table learns of events that hidden characters share, and of secret ones."""

import json

import pytest

from tests.sheets.forum.post import Post

CLAW = {"name": "Коготь", "kind": "weapon", "damage": "1d6"}


def log_of(table, by="other"):
    return [seen for event in table.campaign.events.order_by("number") if (seen := table.read(event, by))]


def outlets(table, event):
    client = table.client("player")
    pages = [client.get(url) for url in (table.url, f"{table.url}log.csv", table.read(event)["url"])]
    bodies = [b"".join(page.streaming_content).decode() if page.streaming else page.text for page in pages]
    return " ".join([*bodies, json.dumps(log_of(table), ensure_ascii=False), Post(table, "round").text])


def ambush(table):
    hero, foe = table.hero(), table.foe("Упырь", hidden=True, items=[CLAW])
    rolled = {"dice": [19, 4], "roller": "actor"} if table.game == "rogues" else {"dice": [4]}
    blow = table.do("attack", actor=foe, target=hero, weapon=table.entry(foe, "Коготь"), reason="из склепа", **rolled)
    return hero, foe, blow


def test_a_hidden_foes_blow_comes_from_someone(any_table):
    hero, _, blow = ambush(any_table)
    seen, left = any_table.read(blow, by="player"), any_table.fresh(hero).hp
    assert seen["text"].startswith(f"someone → Ёжик\ndamage {10 - left}")
    assert f"10 → {left}" in seen["text"]
    assert (seen["dice"], seen["reason"], "total" in seen) == ([], "", False)
    everything = outlets(any_table, blow)
    assert [word for word in ("Упырь", "Коготь", "склепа", "d6(4)") if word in everything] == []
    whole = any_table.read(blow)
    assert ("Упырь" in whole["text"], whole["reason"], whole["dice"][-1]["face"]) == (True, "из склепа", 4)


def test_the_gm_reveals_the_rest_and_can_take_that_back(any_table):
    _, _, blow = ambush(any_table)
    before = any_table.read(blow, by="player")
    reveal = any_table.do("reveal", event=blow)
    seen = any_table.read(blow, by="player")
    assert ("Упырь" in seen["text"], seen["reason"], seen["dice"]) == (True, "из склепа", any_table.read(blow)["dice"])
    assert any_table.refused("reveal", event=blow).status == 409
    any_table.do("undo", event=reveal)
    assert any_table.read(blow, by="player") == before


def test_no_filter_says_who_it_was(any_table):
    _, foe, blow = ambush(any_table)
    any_table.do("reveal_foes", targets=[foe])
    for wanted in ({"character": foe.pk}, {"search": "Упырь"}, {"search": "склепа"}):
        assert f'data-number="{blow.number}"' not in any_table.client("player").get(f"{any_table.url}log", wanted).text


def test_the_gms_filter_finds_the_hidden(any_table):
    _, foe, blow = ambush(any_table)
    for more in ({}, {"since": 0}, {"search": "склепа"}):
        page = any_table.client("gm").get(f"{any_table.url}log", {"character": foe.pk, **more})
        assert f'data-number="{blow.number}"' in page.text


def test_the_making_of_a_hidden_foe_is_not_undone_behind_its_blow(any_table):
    hero, foe = any_table.hero(), any_table.foe("Упырь", hidden=True)
    made = any_table.campaign.events.latest("number")
    blow = any_table.do("damage", actor=foe, target=hero, amount=3)
    assert f"#{blow.number}" in any_table.refused("undo", event=made).message


def test_damage_by_the_hidden_shows_its_amount_alone(any_table):
    hero, foe = any_table.hero(), any_table.foe("Упырь", hidden=True)
    seen = any_table.read(any_table.do("damage", actor=foe, target=hero, amount="d6+1", dice=[2]), by="player")
    assert (seen["text"].startswith("someone: damage 3"), seen["total"], seen["dice"]) == (True, 3, [])


@pytest.mark.parametrize(("reason", "shown"), [("обвал", "обвал"), ("упырь под обвалом", "")])
def test_the_hidden_among_those_damaged_are_left_out(any_table, reason, shown):
    hero, foe = any_table.hero(), any_table.foe("Упырь 2", hidden=True)
    event = any_table.do("damage", targets=[foe, hero], amount="d6", dice=[3], reason=reason)
    seen = any_table.read(event, by="player")
    assert (seen["total"], len(seen["dice"]), seen["reason"]) == (3, 1, shown)
    assert ("Ёжик" in seen["text"], "someone" in seen["text"]) == (True, False)
    assert "Упырь" not in outlets(any_table, event)
    assert any_table.read(any_table.do("damage", targets=[foe], amount=1), by="player") is None


def test_experience_shared_with_the_hidden_stays_public(any_table):
    event = any_table.do("award_xp", targets=[any_table.hero(), any_table.hero("Тень", by="gm", hidden=True)], amount=5)
    assert ("Ёжик" in any_table.text(event, by="player"), "Тень" in outlets(any_table, event)) == (True, False)


def test_a_hidden_sleepers_die_is_the_gms_and_the_rest_is_in_the_story(rogues):
    rest = rogues.do("rest", targets=[rogues.hero(), rogues.hero("Тень", by="gm", hidden=True)], dice=[2, 7])
    assert [[die["face"] for die in rogues.read(rest, by)["dice"]] for by in ("player", "gm")] == [[2], [2, 7]]
    assert "Тень" not in outlets(rogues, rest)
    assert "Day 2 begins" in Post(rogues, "round").text


def test_a_day_begins_for_all_even_if_only_the_hidden_sleep(rogues):
    rest = rogues.do("rest", targets=[rogues.hero("Тень", by="gm", hidden=True)])
    assert "Day 2 begins" in rogues.text(rest, by="player")


def test_a_secret_that_changes_a_public_number_is_followed_by_that_change(any_table):
    secret = any_table.do("damage", target=any_table.hero(), amount=3, reason="яд", secret=True)
    (aftermath,) = (each for each in log_of(any_table) if each["number"] >= secret.number)
    assert ("10 → " in aftermath["text"], "яд" in aftermath["text"]) == (True, False)
    any_table.do("undo", event=secret)
    after = {each["undone"]: each["text"] for each in log_of(any_table) if each["number"] >= secret.number}
    assert ("10 → " in after[True], "→ 10" in after[False]) == (True, True)


def test_a_secret_roll_strikes_the_clock_for_all(fateclock):
    hero = fateclock.hero()
    fateclock.do("set_clock", value=fateclock.party().house.clock_size - 1)
    roll = fateclock.do("roll", by="player", actor=hero, formula="d20", reason="кража", secret=True)
    (strike,) = (each for each in log_of(fateclock) if each["number"] >= roll.number)
    assert (strike["fate"], strike["reason"]) == (fateclock.read(roll)["fate"], "")
    assert ("The Fate Clock strikes" in strike["text"], "d20" in strike["text"]) == (True, False)


def test_undoing_a_roll_from_before_a_setting_leaves_the_clock(fateclock):
    roll = fateclock.do("roll", by="player", actor=fateclock.hero(), formula="d20")
    setting = fateclock.do("set_clock", value=5)
    fateclock.do("undo", event=roll)
    assert fateclock.party().scene.clock == 5
    fateclock.do("undo", event=setting)
    assert fateclock.party().scene.clock == 0
