"""Powers and consumables with several targets, and the effects that they leave."""

import pytest

from tests.sheets.forum.post import Post
from tests.transfer.helpers import exported, imported

BURN = {"effect_name": "Burn", "effect_damage": "1d4", "effect_turns": 2}
CHAIN = {"name": "Chain", "cost": 4, "damage": "1d20", "max_targets": 3, **BURN}


@pytest.fixture
def mage(table):
    return table.character("Mage", by="player", hp=5, powers=[CHAIN])


@pytest.fixture
def chain(table, mage):
    return table.entry(mage, "Chain")


@pytest.fixture
def rat(table):
    return table.character("Rat", role="foe", hp_base=30)


@pytest.fixture
def cast(table, mage, chain):
    return lambda *targets, **more: table.do("use_power", actor=mage, power=chain, targets=list(targets), **more)


def hp(table, *characters):
    return [table.fresh(each).hp for each in characters]


def effects(table, character):
    return [effect.name for effect in table.fresh(character).running_effects]


def test_several_targets_cost_one_price_action_and_grain_and_one_undo(table, mage, foe, rat, cast, clock):
    table.do("start_fight")
    event = cast(foe, rat, dice=[12])
    assert (hp(table, foe, rat), effects(table, foe), effects(table, rat)) == ([42, 18], ["Burn"], ["Burn"])
    assert (table.fresh(mage).sp, table.fresh(mage).actions_left, clock()) == (6, 1, 1)
    assert "Golem: 12 − AC 4 → damage 8 Burn" in table.text(event)
    assert "Golem: 12 − AC ? → damage 8 Burn" in table.text(event, "player")
    table.do("undo", event=event)
    assert (hp(table, foe, rat), effects(table, rat), table.fresh(mage).sp, clock()) == ([50, 30], [], 10, 0)


def test_the_slain_get_no_effect(table, foe, cast):
    flea = table.character("Flea", role="foe", hp_base=1)
    cast(foe, flea, dice=[1])
    assert (effects(table, foe), effects(table, flea)) == (["Burn"], [])


def test_healing_is_thrown_once_for_all(table, mage, hero):
    table.do("damage", target=hero, amount=2)
    table.do("add_power", actor=mage, name="Rain", heal_hp="d8", max_targets=2)
    event = table.do("use_power", actor=mage, power=table.entry(mage, "Rain"), targets=[mage, hero], dice=[6])
    assert (hp(table, mage, hero), len(event.dice)) == ([11, 20], 1)
    assert "d8(6) → up to +6 HP Mage: +6 HP Hero: +2 HP" in " ".join(table.text(event).split())


def test_a_drain_heals_its_user_once(table, mage, chain, foe, rat, cast):
    table.do("edit_power", actor=mage, power=chain, heal_hp="d6")
    cast(foe, rat, dice=[10, 3])
    assert hp(table, mage, foe, rat) == [8, 44, 20]


def test_wrong_targets_are_refused_and_cost_nothing(table, mage, chain, hero, foe, rat, clock):
    dead, gone = (table.character(name, role="foe") for name in ("Dead", "Gone"))
    table.do("damage", target=dead, amount=99)
    table.do("archive", actor=gone)
    table.do("start_fight")
    for targets in ([mage, hero, foe, rat], [foe, foe], [foe, dead], [foe, gone], []):
        table.refused("use_power", by="player", actor=mage, power=chain, targets=targets)
    table.refused("use_power", actor=mage, power=chain, target=rat, targets=[foe])
    assert "at least one" in table.refused("use_power", actor=mage, power=chain, if_alive=True).message
    assert (table.fresh(mage).sp, table.fresh(mage).actions_left, clock()) == (10, 2, 0)


def test_the_gm_may_force_more_targets(table, mage, chain, foe, rat, cast):
    table.do("edit_power", actor=mage, power=chain, max_targets=1)
    assert cast(foe, rat, force=True).forced


def test_a_hidden_target_stays_hidden_in_a_public_cast(table, foe, cast):
    lurker = table.character("Lurker", role="foe", hidden=True)
    event = cast(foe, lurker, dice=[9])
    seen = table.read(event, by="player")
    assert "Lurker" not in str(seen)
    assert "d20(9)" in seen["text"]
    table.do("reveal", event=event)
    assert "Lurker" in table.text(event, "player")
    assert imported(table, exported(table)).campaign.events.get(number=event.number).ruling == {"revealed": True}


def test_a_long_cast_keeps_those_of_its_targets_who_are_left(table, mage, chain, hero, foe, rat, cast):
    table.do("edit_power", actor=mage, power=chain, turns=2)
    cast(foe, rat, hero)
    assert table.dialog("use_power", actor=mage, power=chain).text.count(" checked") == 3
    table.do("archive", actor=foe)
    landing = table.do("use_power", actor=mage, power=chain, dice=[7])
    assert hp(table, foe, rat, hero) == [50, 23, 13]
    table.do("undo", event=landing)
    assert table.fresh(chain).cast_target_ids == [foe.pk, rat.pk, hero.pk]
    table.do("interrupt", actor=mage, power=chain)
    cast(rat)
    assert table.fresh(chain).cast_target_ids == [rat.pk]


def test_a_grenade_needs_a_target_and_is_used_up_once(table, hero, foe, rat):
    table.do("add_item", actor=hero, name="Bomb", kind="consumable", damage="2d6", max_targets=2, quantity=2)
    bomb = table.entry(hero, "Bomb")
    table.refused("use_item", actor=hero, item=bomb)
    table.do("use_item", actor=hero, item=bomb, targets=[foe, rat], dice=[5, 6])
    assert (hp(table, hero, foe, rat), table.fresh(bomb).quantity) == ([20, 43, 19], 1)


def test_a_potion_leaves_an_effect_under_its_own_name(table, hero):
    table.do("add_item", actor=hero, name="Tonic", kind="consumable", effect_stat="ac", effect_value=2, effect_turns=1)
    table.do("use_item", actor=hero, item=table.entry(hero, "Tonic"))
    assert (effects(table, hero), table.fresh(hero).ac) == (["Tonic"], 2)


def test_regeneration_comes_before_ticks_and_neither_ac_nor_the_clock_counts(table, clock):
    poison = {"name": "Poison", "damage": "1d4", "turns": 1}
    troll = table.character("Troll", endurance=10, ac_base=9, effects=[poison])
    event = table.do("end_round", dice=[3])
    assert (hp(table, troll), effects(table, troll), clock()) == ([27], [], 0)
    assert "Troll: Poison" in table.text(event, "player")


def test_one_who_falls_to_poison_has_until_the_end_of_the_next_round(table, prompts):
    table.character(hp=1, effects=[{"name": "Poison", "damage": "2", "turns": 1}])
    table.do("end_round")
    assert prompts() == []
    table.do("end_round")
    assert prompts() == ["declare_dead"]


def test_the_dialog_gives_odds_only_to_those_who_may_know_them(table, mage, chain, foe):
    gm, player = (table.dialog("use_power", by=by, actor=mage, power=chain).text for by in ("gm", "player"))
    assert ["wounds 80%" in gm, "wounds" in player, 'name="targets"' in player] == [True, False, True]


def test_a_summoned_creature_needs_no_target_drops_no_grain_and_leaves(table, mage, foe, rat, clock):
    table.do("save_foe", actor=rat)
    table.do("add_power", actor=mage, name="Call")
    call = table.entry(mage, "Call")
    table.do("set_summons", actor=mage, power=call, creature=table.state()["bestiary"][0]["id"], count=1, rounds=1)
    assert 'name="target' not in table.dialog("use_power", by="player", actor=mage, power=call).text
    table.do("use_power", by="player", actor=mage, power=call)
    pet = mage.followers.get()
    table.do("attack", by="player", actor=pet, target=foe)
    table.do("end_round")
    assert (clock(), table.fresh(pet).archived) == (1, True)


def test_a_powers_form_folds_what_it_does_and_reads_it_back(table, mage, chain):
    in_view, folded = table.dialog("edit_power", actor=mage, power=chain).text.split("<details", 1)
    assert ['name="cost"' in in_view, 'name="damage"' in in_view, 'name="damage"' in folded] == [True, False, True]
    assert "Up to 3 targets: deals 1d20 damage less AC; leaves the effect «Burn»" in folded


def test_a_ready_effect_explains_the_number_that_it_changes(table, hero, mage):
    table.do("apply_effect", targets=[hero, mage], effect="blessed")
    assert "Blessed +2" in table.client("player").get(hero.get_absolute_url()).text
    assert "+ 2 Blessed = 12" in table.text(table.do("check", actor=hero, stat="luck", dice=[10]))


def test_a_player_does_not_learn_how_long_a_foes_effect_lasts(table, hero):
    witch = table.character("Witch", role="foe", powers=[{"name": "Hex", "effect_turns": 7771}])
    event = table.do("use_power", actor=witch, power=table.entry(witch, "Hex"), target=hero)
    pages = [table.client("player").get(url).text for url in (table.url, hero.get_absolute_url())]
    assert "7771 turns" in table.client("gm").get(hero.get_absolute_url()).text
    assert "7771 turns" not in "".join(pages)
    assert "7771" not in str([table.state("player")["characters"], table.read(event, by="player")["text"]])


def test_a_long_cast_keeps_its_targets_through_a_file(table, mage, chain, foe, rat, cast):
    table.do("edit_power", actor=mage, power=chain, turns=2)
    cast(foe, rat)
    twin = imported(table, exported(table))
    copies = {each.name: each for each in twin.campaign.fateclock_characters.all()}
    twin.do("use_power", actor=copies["Mage"], power=twin.entry(copies["Mage"], "Chain"), dice=[7])
    assert hp(twin, copies["Golem"], copies["Rat"]) == [47, 23]


def test_medicine_with_leftover_damage_only_heals(table, mage, hero):
    table.do("add_item", actor=mage, name="Kit", kind="consumable", damage="1d20", heal_hp="d4", quantity=2)
    table.do("damage", target=hero, amount=4)
    table.do("use_item", actor=mage, item=table.entry(mage, "Kit"), dice=[3])
    table.do("use_item", actor=mage, item=table.entry(mage, "Kit"), target=hero, dice=[2])
    assert hp(table, mage, hero) == [8, 18]


def test_a_foes_unnamed_effect_does_not_name_its_power(table, mage, rat):
    table.do("add_power", actor=rat, name="Plague", effect_damage="1")
    event = table.do("use_power", actor=rat, power=table.entry(rat, "Plague"), target=mage)
    assert effects(table, mage) == ["Effect"]
    assert "Plague" not in table.text(event, "player")


def test_a_revealed_check_of_a_hidden_hero_is_not_yet_ruled_on(table):
    spy = table.character("Spy", hidden=True)
    table.do("set_clock", value=29)
    check = table.do("check", actor=spy, stat="luck", difficulty=10, dice=[12])
    table.do("reveal", event=check.number)
    table.do("judge", event=check.number, difficulty=15)
    check.refresh_from_db()
    assert {"total": 12, "success": False, "revealed": True}.items() <= check.ruling.items()


def test_a_post_gives_the_numbers_of_the_effects_that_a_rolled_power_left(fateclock):
    mage, ally = fateclock.character("Mage", by="player"), fateclock.character("Ally", by="other")
    shield = {"effect_name": "Shield", "effect_stat": "ac", "effect_value": 2, "effect_turns": 3}
    fateclock.do("add_power", actor=mage, name="Ward", heal_hp="1d4", max_targets=2, **shield)
    ward = fateclock.entry(mage, "Ward")
    cast = fateclock.do("use_power", by="player", actor=mage, power=ward, targets=[mage, ally])
    *_, fold, _, numbers = fateclock.text(cast).splitlines()
    post = Post(fateclock, f"turn/{mage.pk}").text
    assert numbers.startswith("Ally, Shield: ")
    assert numbers in post
    assert fold == "All the numbers"
    assert fold not in post
