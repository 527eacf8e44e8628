import pytest

from campaign import limits


def names(table, by="gm"):
    return [foe.name for foe in table.party(by).foes]


@pytest.mark.parametrize("typed", ["Гоблин ×2", "Гоблин x2", "Гоблин Х 2", "Гоблин*2"])
def test_several_foes_are_made_at_a_stroke_and_numbered_on(table, typed):
    event = table.do("add_foes", name=typed)
    table.do("add_foes", name="Гоблин")
    assert names(table, by="player") == ["Гоблин 1", "Гоблин 2", "Гоблин 3"]
    assert table.read(event, by="player") is None


def test_a_name_that_only_ends_like_a_count_is_one_foe(rogues):
    rogues.do("add_foes", name="Sphinx 2")
    assert names(rogues) == ["Sphinx 2"]


@pytest.mark.parametrize("count", [0, 51, 10**12])
def test_too_few_or_too_many_are_refused(rogues, count):
    assert "50" in rogues.refused("add_foes", name=f"Гоблин ×{count}").fields["name"][0]


def test_hidden_foes_are_out_of_reach_until_revealed(table):
    hero = table.hero()
    table.do("add_foes", name="Волк ×2", hidden=True)
    wolf = table.party().foes[0]
    assert table.refused("attack", by="player", actor=hero, target=wolf).status == 404
    blow = table.do("damage", actor=wolf, target=hero, amount=1)
    assert table.text(blow, by="player").startswith("someone: damage 1")
    assert "Волк" not in str(table.read(table.do("attack", actor=wolf, target=hero), by="player"))
    assert "Волк 1" in table.text(table.do("reveal_foes", targets=[wolf]), by="player")
    assert names(table, by="player") == ["Волк 1"]
    assert table.refused("reveal_foes", targets=[wolf]).status == 409


def test_the_bestiary_gives_back_whole_foes_with_their_gear(table):
    foe = table.foe("Огр 2", hp=30, items=[{"name": "Дубина"}], effects=[{"name": "Яд"}])
    table.do("damage", target=foe, amount=100)
    table.do("save_foe", actor=foe)
    table.do("clear_dead")
    (kept,) = table.party().bestiary
    assert table.state("player")["bestiary"] == []
    assert table.refused("damage", target=kept, amount=1).status == 404
    table.do("bring_foes", foe=kept, count=2)
    assert [
        (each["name"], each["hp"], [item["name"] for item in each["items"]], each["effects"])
        for each in table.state()["characters"]
    ] == [("Огр 1", 30, ["Дубина"], []), ("Огр 2", 30, ["Дубина"], [])]


def test_only_foes_go_into_the_bestiary_and_only_its_own_come_out(table):
    assert table.refused("save_foe", actor=table.hero()).status == 409
    assert table.refused("bring_foes", foe=table.foe()).status == 409


def test_clearing_the_dead_leaves_the_living_and_the_party(table):
    hero, dead, _living = table.hero(), table.foe("Труп"), table.foe()
    assert table.refused("clear_dead").status == 409
    table.do("damage", targets=[hero, dead], amount=100)
    cleared = table.do("clear_dead")
    assert [each["name"] for each in table.state()["characters"]] == ["Ёжик", "Гоблин"]
    table.do("undo", event=cleared)
    assert names(table) == ["Труп", "Гоблин"]


def test_one_action_makes_or_changes_only_so_many_rows(table, monkeypatch):
    table.do("save_foe", actor=table.foe(items=[{"name": "Дубина"}]))
    (kept,) = table.party().bestiary
    monkeypatch.setattr(limits, "ROWS", 4)
    assert "is 4." in table.refused("bring_foes", foe=kept, count=3).message
    for _ in range(2):
        table.do("bring_foes", foe=kept, count=2)
    assert "is 4." in table.refused("damage", targets=table.party().foes, amount=50).message
