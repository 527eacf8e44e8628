import pytest


@pytest.fixture
def attack(rogues, hero, ogre):
    def attack(weapon="Spear", *, how=rogues.do, **fields):
        return how("attack", actor=hero, target=ogre, weapon=weapon and rogues.entry(hero, weapon), **fields)

    return attack


def test_a_hit_rolls_damage_and_applies_it(rogues, ogre, attack):
    assert rogues.read(attack(dice=[12]))["success"] is False
    hit = rogues.read(attack(dice=[13, 7]))
    assert (hit["total"], hit["success"], hit["damage"], rogues.fresh(ogre).hp) == (15, True, 7, 770)
    assert "d20(13) + 2 = 15 vs 14 — hit" in hit["text"]


def test_bare_hands_follow_the_house_rule(rogues, ogre, attack):
    rogues.do("house_rules", unarmed_damage="1")
    attack(None, dice=[20])
    assert rogues.fresh(ogre).hp == 776


def test_criticals_wear_body_armour_then_the_shield_then_the_helmet(rogues, ogre):
    kinds = ["helmet", "shield", "armour"]
    items = [{"name": kind, "kind": kind, "quality": 1, "defence": 13 if kind == "armour" else 1} for kind in kinds]
    knight = rogues.character(hp_max=50, items=items)
    armour = [knight.armour]
    for kind in reversed(kinds):
        event = rogues.do("attack", actor=ogre, target=knight, dice=[20, 1, 1])
        assert f"breaks: {kind}" in rogues.read(event)["text"]
        armour.append(rogues.fresh(knight).armour)
    assert armour == [15, 13, 12, 11]


def test_a_fumble_breaks_a_worn_weapon(rogues, hero, attack):
    for _ in range(3):
        attack(dice=[1])
    assert "broken" in attack(how=rogues.refused).message


def test_each_shot_spends_ammunition_hit_or_miss(rogues, hero, attack):
    assert rogues.read(attack("Bow", dice=[2]))["total"] == 6
    assert rogues.entry(hero, "Стрелы").quantity == 1
    attack("Bow", dice=[15, 1])
    assert "стрелы" in attack("Bow", how=rogues.refused).message
    rogues.do("add_item", actor=hero, name="Стрелы")
    assert rogues.read(attack("Bow", dice=[15, 1]))["success"]


def test_the_house_rule_reads_opportunity_shots_to_the_letter(rogues, hero, attack):
    rogues.do("house_rules", ranged_opportunity="engaged_shooter")
    attack("Bow", opportunity=True, how=rogues.refused)
    rogues.do("edit", actor=hero, engaged=True)
    attack("Bow", how=rogues.refused)
    attack("Bow", opportunity=True, distance=31, how=rogues.refused)
    assert "opportunity attack" in rogues.read(attack("Bow", opportunity=True, distance=30))["text"]


def test_one_who_rolls_their_own_defence_does_so_unasked(rogues, hero, ogre):
    rogues.do("edit", by="player", actor=hero, rolls_defence=True)
    dodged = rogues.read(rogues.do("attack", actor=ogre, target=hero, dice=[15]), by="player")
    assert (dodged["total"], dodged["success"]) == (16, False)
    rival = rogues.character()
    assert rogues.read(rogues.do("attack", actor=rival, target=hero, dice=[9, 7, 2]))["damage"] == 2


def test_the_choice_to_roll_ones_defence_holds_while_unconscious(rogues, hero, ogre):
    rogues.do("edit", actor=hero, rolls_defence=True, hp=0)
    hit = rogues.read(rogues.do("attack", actor=ogre, target=hero, dice=[2, 1]))
    assert (hit["total"], rogues.fresh(hero).status) == (3, "dead")


def test_what_cannot_attack_or_be_attacked(rogues, hero, ogre, attack):
    assert "not a weapon" in attack("Стрелы", how=rogues.refused).message
    rogues.do("add_item", actor=hero, name="Stick", kind="weapon")
    assert "no damage" in attack("Stick", how=rogues.refused).message
    assert "somebody else" in rogues.refused("attack", actor=hero, target=hero).message
    assert rogues.refused("attack", actor=hero, target=ogre, weapon=rogues.entry(ogre, "Club")).status == 404


def test_the_dead_are_neither_offered_nor_hit(rogues, hero, ogre, attack):
    rogues.do("damage", target=ogre, amount=778)
    assert "Ogre" not in rogues.dialog("attack", actor=hero).text
    assert rogues.refused("attack", actor=hero, target=ogre).status == 409


def test_armour_of_which_none_is_left_gives_nothing(rogues):
    assert rogues.character(items=[{"name": "Shield", "kind": "shield", "quantity": 0}]).armour == 11


def test_undo_gives_back_the_last_arrow(rogues, hero, attack):
    attack("Bow", dice=[2])
    before = rogues.state()
    rogues.do("undo", event=attack("Bow", dice=[20, 1, 1]))
    assert rogues.state() == before


def test_the_dialog_gives_the_odds_only_where_the_numbers_may_be_seen(rogues, hero, ogre):
    fields = {"actor": hero, "weapon": rogues.entry(hero, "Spear")}
    assert "Chance: 40%" in rogues.dialog("attack", **fields).text
    for_player = rogues.dialog("attack", by="player", **fields).text
    assert "Ogre" in for_player
    assert "Chance" not in for_player


def test_the_dialog_marks_an_ally_among_the_targets(rogues, hero, ogre):
    rogues.character("Friend", by="other")
    page = rogues.dialog("attack", by="player", actor=hero).text
    assert "<b>Friend</b>" in page.partition("<summary>Allies</summary>")[2]
    assert "<b>Ogre</b> <span></span>" in page


def test_the_list_of_targets_says_who_is_down(rogues, hero, ogre):
    assert "unconscious" not in rogues.dialog("attack", by="player", actor=hero).text
    rogues.do("edit", actor=ogre, hp=0)
    assert "unconscious" in rogues.dialog("attack", by="player", actor=hero).text
