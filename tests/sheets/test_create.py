import pytest

from campaign import limits


def test_a_typed_in_character_is_its_makers_and_is_logged_with_its_numbers(table):
    played = table.play("create", by="player", name="Ёжик", level=3, xp=40, strength=2, items=[{"name": "Мел"}])
    hero = table.party().find(played.actor_id)
    assert (hero.owner, hero.hp) == (table.users["player"], hero.hp_max)
    text = table.text(played.event).lower()
    assert all(part in text for part in ("level — 3", " — 40", "strength — 2", "мел"))


def test_the_page_goes_on_to_the_new_sheet(table):
    answer = table.press("create", by="player", name="Ёжик")
    assert answer.headers["HX-Redirect"] == table.party().heroes[0].get_absolute_url()


@pytest.mark.parametrize("fields", [{"role": "foe"}, {"role": "henchman"}, {"hidden": True}, {"gm_notes": "Моё"}])
def test_a_player_makes_nothing_that_is_the_gms(table, fields):
    assert table.refused("create", by="player", name="Ёжик", **fields).status == 403


def test_a_follower_is_for_ones_own_hero_and_is_run_by_that_heros_player(table):
    hero = table.hero(charisma=1)
    assert table.refused("create", by="other", name="Слуга", role="henchman", master=hero).status == 403
    servant = table.character("Слуга", role="henchman", master=hero)
    assert table.do("edit", by="player", actor=servant, hp=1).kind == "edit"
    assert table.refused("create", name="Слуга слуги", role="henchman", master=servant).status == 400


@pytest.mark.parametrize(
    "fields",
    [
        {"name": " "},
        {"name": "я" * 101},
        {"hp": 999},
        {"level": 101},
        {"xp": 10**9 + 1},
        {"notes": "я" * 50_001},
        {"role": "stash"},
        {"status": "ok"},
        {"items": ["Мел"]},
        {"items": [{"name": "Мел", "quantity": -1}]},
        {"items": [{"name": "Мел", "вес": 1}]},
        {"items": [{"name": "Меч", "damage": "d6+"}]},
        {"items": [{"name": "Мел"}] * 501},
    ],
    ids=lambda fields: next(iter(fields)),
)
def test_the_impossible_is_refused_at_its_field(rogues, fields):
    refusal = rogues.refused("create", **{"name": "Ёжик"} | fields)
    assert (refusal.status, refusal.fields.keys()) == (400, fields.keys())


def test_a_full_campaign_takes_nobody_new_or_restored_even_by_force(table, monkeypatch):
    monkeypatch.setattr(limits, "CHARACTERS", 2)
    old = table.hero()
    table.do("archive", actor=old)
    assert table.refused("add_foes", name="Крыса ×3").status == 409
    table.do("add_foes", name="Крыса ×2")
    assert "2" in table.refused("create", name="Лишний", force=True).message
    assert table.refused("restore", actor=old).status == 409


def test_a_full_sheet_takes_no_more_entries_but_can_be_asked_for_a_check(table, monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", 2)
    hero = table.hero(items=[{"name": "Мел"}], effects=[{"name": "Яд"}])
    refusal = table.refused("add_item", actor=hero, name="Уголь", force=True)
    assert (refusal.status, "2" in refusal.message) == (409, True)
    assert table.do("request", targets=[hero], **table.check).kind == "request"
