"""Whom a dialog offers first, whom it folds away, and what its last button says."""

import re

import pytest
from django.utils import translation

from campaign import limits
from campaign.errors import worded
from rules.errors import Refusal

HARMFUL = {
    "rogues": [
        ("attack", {}),
        ("stunt", {}),
        ("contest", {}),
        ("damage", {}),
        ("cast", {"item": {"kind": "grimoire", "spell_damage": "d6"}}),
    ],
    "fateclock": [
        ("attack", {}),
        ("damage", {}),
        ("use_power", {"power": {"damage": "d6"}}),
        ("use_power", {"power": {"damage": "d6", "max_targets": 3}}),
        ("use_item", {"item": {"kind": "consumable", "damage": "d6"}}),
    ],
}
HELPFUL = {
    "rogues": [
        ("heal", {}),
        ("use_item", {"item": {"healing": "d6"}}),
        ("cast", {"item": {"kind": "grimoire", "healing": "d6"}}),
    ],
    "fateclock": [("heal", {}), ("use_power", {"power": {"heal_hp": "d6"}})],
}


def cases(by_game):
    return [(game, *case) for game, listed in by_game.items() for case in listed]


def offered(page):
    """The names in view, and those folded away."""
    shown, _fold, folded = page.partition('id="allies-')
    return [re.findall(r'id="(?:choice|tick)-\d+".*?<b>(.*?)</b>', part, re.DOTALL) for part in (shown, folded)]


def is_unfolded(page):
    return "open" in re.search(r'<details id="allies-[^>]*>', page)[0]


def equipped(table, actor, entries):
    for noun, columns in entries.items():
        table.do(f"add_{noun}", actor=actor, name="Thing", **columns)
    return {"actor": actor} | {noun: table.entry(actor, "Thing") for noun in entries}


def cast_of(table):
    hero, fallen, _friend = table.hero("Hero"), table.hero("Fallen"), table.hero("Friend")
    orc, corpse, _imp = table.foe("Orc"), table.foe("Corpse"), table.foe("Imp")
    table.do("damage", target=fallen, amount=10)
    table.do("damage", target=corpse, amount=99)
    return hero, orc


@pytest.mark.parametrize(("game", "action", "entries"), cases(HARMFUL))
def test_what_harms_shows_enemies_and_folds_allies_away(new_table, game, action, entries):
    table = new_table(game)
    hero, orc = cast_of(table)

    by_hero = table.dialog(action, by="player", **equipped(table, hero, entries)).text
    by_foe = table.dialog(action, **equipped(table, orc, entries)).text

    shown, folded = offered(by_hero)
    assert (shown, folded[-2:]) == (["Orc", "Imp"], ["Friend", "Fallen"])
    shown, folded = offered(by_foe)
    assert (shown, folded[-1]) == (["Hero", "Friend", "Fallen"], "Imp")
    assert not is_unfolded(by_hero)


@pytest.mark.parametrize(("game", "action", "entries"), cases(HELPFUL))
def test_what_helps_starts_with_ones_own_side(new_table, game, action, entries):
    table = new_table(game)
    hero, orc = cast_of(table)

    by_hero = table.dialog(action, by="player", **equipped(table, hero, entries)).text
    by_foe = table.dialog(action, **equipped(table, orc, entries)).text

    # A power that heals offers the dying first.
    first = ["Fallen", "Hero"] if action == "use_power" else ["Hero", "Fallen"]
    assert offered(by_hero) == [[*first, "Friend", "Orc", "Imp"], []]
    assert offered(by_foe) == [["Orc", "Imp", "Hero", "Fallen", "Friend"], []]


@pytest.mark.parametrize("action", ["damage", "apply_effect"])
def test_a_gm_who_acts_through_nobody_sees_both_sides(any_table, action):
    cast_of(any_table)

    assert offered(any_table.dialog(action).text) == [["Orc", "Imp", "Hero", "Friend", "Fallen"], []]


def test_allies_unfold_if_there_is_no_enemy_or_one_is_ticked(any_table):
    hero, friend = any_table.hero(), any_table.hero("Friend")
    assert is_unfolded(any_table.dialog("attack", actor=hero).text)

    any_table.foe()
    assert is_unfolded(any_table.dialog("damage", actor=hero, targets=[friend]).text)


def test_an_enemy_out_of_reach_comes_before_an_adjacent_ally(rogues):
    placed = {"A1": rogues.hero(), "A2": rogues.hero("Friend"), "E5": rogues.foe("Far"), "B1": rogues.foe("Near")}
    rogues.do("set_map", width=5, height=5)
    for square, each in placed.items():
        rogues.do("place", actor=each, square=square)

    assert offered(rogues.dialog("attack", actor=placed["A1"]).text) == [["Near", "Far"], ["Friend"]]


def test_a_stunt_opened_at_a_target_does_not_ask_for_it_again(rogues):
    hero, orc = rogues.hero(), rogues.foe("Orc")

    page = rogues.dialog("stunt", actor=hero, target=orc).text

    assert offered(page) == [[], []]
    assert f'type="hidden" name="target" value="{orc.pk}"' in page
    assert "Ёжик · Orc" in page
    assert "Chance:" in page
    assert "Try the stunt" in page


def test_a_refused_tap_leaves_the_targets_to_choose_from(rogues):
    hero, orc = rogues.hero(), rogues.foe("Orc")
    assert 'name="unsettled" value="target"' in rogues.dialog("stunt", actor=hero).text
    fields = {"actor": hero.pk, "target": orc.pk, "unsettled": "target", "modifier": "much"}

    response = rogues.client(hx_trigger="action-form").post(f"{rogues.url}actions/stunt", fields)

    assert (response.status_code, offered(response.text)[0]) == (400, ["Orc"])


def test_a_power_opened_at_a_target_keeps_it(fateclock):
    hero, orc = fateclock.hero(), fateclock.foe("Orc")
    fields = equipped(fateclock, hero, {"power": {"damage": "d6"}})
    assert offered(fateclock.dialog("use_power", **fields, target=orc).text) == [[], []]

    fateclock.do("edit_power", **fields, max_targets=2)
    assert f'value="{orc.pk}" checked' in fateclock.dialog("use_power", **fields, target=orc).text


def test_a_spell_with_a_price_warns_while_nobody_is_ticked(rogues):
    hero, orc = rogues.hero(), rogues.foe()
    fields = equipped(rogues, hero, {"item": {"kind": "grimoire", "spell_damage": "d6", "spell_level": 3}})

    page = rogues.dialog("cast", **fields).text

    assert "No target is ticked." in page
    assert "Cast at nobody · " in page
    assert "nobody" not in rogues.dialog("cast", **fields, target=orc).text


def test_fate_clock_counts_effects_in_turns(fateclock):
    page = fateclock.client(accept_language="ru").get(f"{fateclock.url}actions/apply_effect").text

    assert "за ход" in page
    assert "раунд" not in page


@pytest.mark.parametrize(("language", "gap"), [("en", ","), ("ru", "\N{NO-BREAK SPACE}")])
def test_large_limits_have_their_digits_grouped(rogues, language, gap):
    hero = rogues.hero(gold=limits.NUMBER, force=True, by="gm")

    with translation.override(language):
        assert f"1{gap}000{gap}000{gap}000" in rogues.refused("edit", actor=hero, xp=10**10).message
        assert f"1{gap}000{gap}000{gap}000" in rogues.refused("add_coins", actor=hero, gold=1, force=True).message
        assert f"50{gap}000" in rogues.refused("edit", actor=hero, notes="a" * 50_001).message


def test_a_games_own_refusal_may_format_its_limit_as_a_number():
    assert worded(Refusal("At most %(limit)d.", limit=30_000)) == "At most 30000."
