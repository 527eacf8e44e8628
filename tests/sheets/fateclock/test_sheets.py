import pytest

from rules.fateclock.starters import GEAR, POWERS
from sheets.fateclock import sample


def test_starting_stars_bind_a_player_but_not_the_gm(table):
    table.character(by="player", strength=6, luck=4)
    assert "10★" in table.refused("create", by="player", name="Greedy", strength=6, luck=5).message
    assert table.character(strength=50).strength == 50


def test_a_rolled_hero_is_ready_to_play(table, clock):
    hero = table.party().find(table.play("roll_character", by="player").actor_id)
    assert (hero.stars.total, hero.hp, hero.ac, len(hero.weapons), clock()) == (10, hero.hp_max, 1, 1, 0)


def test_a_rolled_hero_has_no_master(table, hero):
    assert "master" in table.refused("roll_character", by="player", master=hero).fields


def test_every_starter_is_a_valid_entry(table, hero):
    for action, shelf in (("pick_gear", GEAR), ("pick_power", POWERS)):
        for key, starter in shelf.items():
            table.do(action, by="player", actor=hero, starter=key)
            table.entry(hero, starter.name).full_clean()


def test_several_foes_come_armed(table):
    table.do("add_foes", name="Rat ×2", hp_base=4, damage="D6")
    assert [(foe.name, foe.hp, foe.weapons[0].damage) for foe in table.party().foes] == [
        ("Rat 1", 4, "1d6"),
        ("Rat 2", 4, "1d6"),
    ]


def test_hp_and_sp_come_down_with_their_maximums(table):
    hero = table.character(endurance=5, wisdom=4)
    edit = table.do("edit", actor=hero, endurance=1, wisdom=1)
    assert (table.fresh(hero).hp, table.fresh(hero).sp) == (21, 10)
    table.do("undo", event=edit)
    assert (table.fresh(hero).hp, table.fresh(hero).sp) == (25, 12)


def test_an_undo_that_would_leave_hp_above_the_maximum_is_refused(table, hero):
    raised = table.do("edit", actor=hero, endurance=5)
    table.do("heal", target=hero, amount=5)
    assert "maximum" in table.refused("undo", event=raised).message


@pytest.mark.parametrize(
    ("action", "fields", "field"),
    [
        ("edit", {"hp": 21}, "hp"),
        ("edit", {"sp": 11}, "sp"),
        ("edit", {"sp": -1}, "sp"),
        ("edit", {"luck": -1}, "luck"),
        ("edit", {"level": 0}, "level"),
        ("add_power", {"name": "Gift", "cost": -1}, "cost"),
        ("add_power", {"name": "Gift", "min_stars": 2}, "stat"),
        ("add_effect", {"name": "Hex", "value": -2}, "stat"),
        ("add_effect", {"name": "Hex", "turns": 0}, "turns"),
    ],
)
def test_the_impossible_is_refused_at_its_field(table, hero, action, fields, field):
    assert list(table.refused(action, actor=hero, **fields).fields) == [field]


def test_the_footer_follows_the_sheet_and_the_clock(table, hero):
    table.do("damage", target=hero, amount=23)
    table.do("set_clock", value=4)
    footer = "HP: -3/20\nSP: 10/10\nAC: 0\nEXP: 0/100\nT: 4"
    assert table.state("player")["characters"][0]["footer"] == footer
    assert footer in table.client("player").get(hero.get_absolute_url()).text


def test_the_sample_is_a_fight_about_to_meet_the_clock(table):
    sample.fill(table.member())
    party = table.party("player")
    assert (len(party.heroes), len(party.foes), party.scene.round, party.scene.clock) == (3, 2, 1, 26)
