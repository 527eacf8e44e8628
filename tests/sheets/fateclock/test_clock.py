from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server import running


@pytest.mark.parametrize(
    ("by", "action", "who", "fields", "grains"),
    [
        ("gm", "roll", None, {"formula": "d6"}, 0),
        ("gm", "roll", "foe", {"formula": "d6"}, 0),
        ("gm", "roll", "hero", {"formula": "5d6"}, 1),
        ("player", "roll", None, {"formula": "d6"}, 1),
        ("gm", "act", "hero", {}, 1),
        ("gm", "check", "henchman", {"stat": "luck"}, 0),
        ("player", "check", "henchman", {"stat": "luck"}, 1),
        ("player", "act", "henchman", {}, 0),
        ("player", "edit", "hero", {"hp": 3}, 0),
    ],
)
def test_who_drops_a_grain(table, hero, foe, clock, by, action, who, fields, grains):
    cast = {"hero": hero, "foe": foe, "henchman": table.character("Imp", by="player", role="henchman", master=hero)}
    table.do(action, by=by, actor=cast.get(who), **fields)
    assert clock() == grains


@pytest.mark.parametrize(("by", "amount", "grains"), [("player", "d6", 1), ("player", 3, 0), ("gm", "d6", 0)])
def test_a_players_roll_for_healing_drops_a_grain(table, hero, clock, by, amount, grains):
    table.do("heal", by=by, target=hero, amount=amount)
    assert clock() == grains


def test_a_strike_waits_until_the_gm_tells_it(table, hero, foe, clock, prompts):
    table.do("set_clock", value=29)
    strike = table.do("attack", actor=hero, target=foe, dice=[5, 71])
    assert (table.read(strike, by="other")["fate"], table.fresh(foe).hp, clock()) == ("good", 46, 0)
    assert (prompts(), prompts("player")) == (["tell_omen"], [])
    told = table.do("tell_omen", event=strike, text="The rain stops.")
    assert table.read(told, by="other")["text"] == "A good omen (d100: 71)\nThe rain stops."
    table.refused("tell_omen", event=strike, text="Again")


@pytest.mark.parametrize("value", [-1, 30])
def test_the_clock_is_set_only_to_what_its_dial_shows(table, value):
    assert table.refused("set_clock", value=value).status == 400


def test_a_player_takes_back_the_grain_of_their_own_slip(table, hero, clock):
    slip = table.do("act", by="player", actor=hero)
    table.do("roll", by="other", formula="d6")
    table.do("undo", by="player", event=slip)
    assert clock() == 1


@pytest.mark.parametrize("grains_since", [0, 2])
def test_undoing_the_strike_returns_the_clock_to_its_last_grain(table, hero, clock, prompts, grains_since):
    table.do("set_clock", value=29)
    strike = table.do("act", actor=hero)
    for _grain in range(grains_since):
        table.do("act", actor=hero)
    table.do("undo", event=strike)
    assert (clock(), prompts()) == (29, [])


def test_a_grain_stays_while_a_later_strike_stands(table, hero, clock):
    table.do("set_clock", value=27)
    first, second, strike, _after = (table.do("act", actor=hero) for _grain in range(4))
    table.do("undo", event=first)
    assert clock() == 1
    table.do("undo", event=strike)
    table.do("undo", event=second)
    assert clock() == 28


def test_undoing_a_setting_keeps_the_grains_since_but_waits_for_a_later_setting(table, hero, clock):
    first, second = table.do("set_clock", value=10), table.do("set_clock", value=20)
    table.do("act", actor=hero)
    assert f"#{second.number}" in table.refused("undo", event=first).message
    table.do("undo", event=second)
    assert clock() == 11


def test_forty_rolls_at_once_give_forty_grains_and_one_strike():
    with running() as server:
        gm = server.visitor("Keeper")
        path = f"campaigns/{gm.api('campaigns', {'name': 'Rush', 'game': 'fateclock'}).json['id']}"
        check = {"actor": gm.api(f"{path}/characters", {"name": "Hero"}).json["id"], "stat": "luck"}
        with ThreadPoolExecutor(40) as pool:
            answers = list(pool.map(lambda _roll: gm.api(f"{path}/actions/check", check), range(40)))
        campaign = gm.api(path).json
    assert [answer.status for answer in answers] == [201] * 40
    events = sorted((answer.json for answer in answers), key=lambda event: event["number"])
    assert [place for place, event in enumerate(events, 1) if "fate" in event] == [30]
    assert (campaign["clock"], len(campaign["prompts"])) == (10, 1)
