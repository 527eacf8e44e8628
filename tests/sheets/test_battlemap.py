import json
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaign.models import Event
from rules.grid import Grid, Square
from sheets.models import Encounter
from tests.sheets.test_summons import Circle
from tests.transfer.helpers import exported, imported, refusal

BOW = {"name": "Лук", "kind": "weapon", "damage": "d6", "ranged": True}


def lay(table, width=12, height=8, walls=(), **squares):
    """Names that begin with "orc" are foes."""
    table.do("set_map", width=width, height=height, walls=list(walls))
    cast = [table.foe(name) if name.startswith("orc") else table.hero(name) for name in squares]
    for character, square in zip(cast, squares.values(), strict=True):
        table.do("place", actor=character, square=square)
    return cast


def squares(table, by="gm"):
    return {each["name"]: each["square"] for each in table.state(by)["characters"]}


def moved(table, actor, by="gm", **fields):
    return table.read(table.do("move", by=by, actor=actor, **fields), by)


def test_with_no_map_nobody_has_a_square(any_table):
    hero = any_table.hero()
    assert (any_table.state()["map"], squares(any_table)) == (None, {"Ёжик": None})
    assert "no map" in any_table.refused("move", actor=hero, to="A1").message


def test_a_square_off_the_map_in_a_wall_or_taken_is_refused(any_table):
    hero, _orc = lay(any_table, walls=["B2"], hero="A1", orc="C1")
    for square, why in [("M1", "off the map"), ("в2", "wall on B2"), ("C1", "taken by orc"), ("1C", "not a square")]:
        assert why in any_table.refused("move", by="player", actor=hero, to=square).message
        assert why in any_table.refused("place", actor=hero, square=square).message
    assert any_table.refused("move", by="other", actor=hero, to="A2").status == 403
    assert any_table.refused("move", by="player", actor=hero, to="A2", secret=True).status == 400


def test_a_move_is_logged_and_undone_unless_the_square_is_taken(rogues):
    hero, orc = lay(rogues, hero="B2", orc="H8")
    move = rogues.do("move", by="player", actor=hero, to="E4")
    assert rogues.text(move) == "hero: B2 → E4, 15 ft"
    blocker = rogues.do("move", actor=orc, to="B2")
    assert "B2 is taken by orc" in rogues.refused("undo", by="player", event=move).message
    rogues.do("undo", event=blocker)
    rogues.do("undo", by="player", event=move)
    assert squares(rogues) == {"hero": "B2", "orc": "H8"}


def test_a_plain_move_outdates_no_panel(rogues):
    hero, _orc = lay(rogues, hero="A1", orc="F1")
    rogues.do("initiative")
    before = rogues.member().campaign.changed
    rogues.do("move", actor=hero, to="B1")
    assert rogues.member().campaign.changed == before
    assert rogues.do("move", actor=hero, to="E1").number == rogues.member().campaign.changed


def test_speed_is_spent_in_parts_and_comes_back_each_round(rogues):
    (hero,) = lay(rogues, width=40, hero="A1")
    rogues.do("initiative")
    for square, has_acted in [("E1", False), ("I1", False), ("J1", True), ("Q1", True)]:
        assert not moved(rogues, hero, to=square).get("second_action")
        assert rogues.sheet(hero)["has_acted"] is has_acted
    assert rogues.refused("move", actor=hero, to="R1").insist == {"force": True}
    assert moved(rogues, hero, to="R1", force=True)["forced"]
    rogues.do("initiative")
    board = rogues.party("player").board
    reachable = board.reachable(board.party.find(hero.pk))
    assert Square.named("Z1") in reachable.free
    assert Square.named("AA1") in reachable.by_action
    assert Square.named("AI1") not in reachable.free | reachable.by_action


def test_one_passes_allies_and_the_fallen_but_no_able_enemy(rogues):
    hero, _friend, orc = lay(rogues, height=1, hero="A1", friend="B1", orc="C1")
    assert "bar every way" in rogues.refused("move", actor=hero, to="D1").message
    assert "orc bars" in rogues.refused("move", actor=hero, path=["B1", "C1", "D1"]).message
    rogues.do("edit", actor=orc, hp=0)
    assert "taken" in rogues.refused("move", actor=hero, to="C1").message
    assert moved(rogues, hero, to="D1")["feet"] == 15
    rogues.do("edit", actor=orc, hp=-1)
    rogues.do("move", actor=hero, to="C1")
    rogues.do("edit", actor=orc, hp=3)
    assert squares(rogues) == {"hero": "C1", "friend": "B1", "orc": "D1"}


def test_a_given_path_goes_step_by_step_and_cuts_no_corner(rogues):
    (hero,) = lay(rogues, walls=["B1"], hero="A1")
    assert "corner" in rogues.refused("move", actor=hero, path=["B2"]).message
    assert "not next to" in rogues.refused("move", actor=hero, path=["A3"]).message
    assert moved(rogues, hero, path="A1, A2, A3, B2")["feet"] == 15


def test_leaving_reach_or_a_zone_provokes_once_and_only_in_a_fight(rogues):
    hero, _orc, archer = lay(rogues, width=20, hero="G2", orc="G3", orc_archer="A2")
    rogues.do("add_item", actor=archer, **BOW)
    away = rogues.do("move", actor=hero, to="J1")
    assert rogues.read(away)["provokes"] == []
    rogues.do("undo", event=away)
    rogues.do("initiative")
    assert moved(rogues, hero, path="G1 G2 G1 H1")["provokes"] == ["orc", "orc_archer"]


def test_a_creature_in_the_line_spoils_the_shot(rogues):
    hero, _friend, archer = lay(rogues, hero="G1", friend="D1", orc="A1")
    rogues.do("add_item", actor=archer, **BOW)
    rogues.do("initiative")
    assert moved(rogues, hero, to="H1")["provokes"] == []


def test_a_hidden_foe_leaves_no_trace_and_steps_aside_when_revealed(any_table):
    table = any_table
    (hero,) = lay(table, height=1, hero="A1")
    lurker = table.foe("Тень", hidden=True)
    table.start_fight()
    secret = [table.do("drop_side", side="foes"), table.do("move", actor=lurker, to="E1")]
    assert [table.read(event, "player") for event in secret] == [None, None]
    assert moved(table, hero, by="player", to="F1")["provokes"] == []
    table.do("move", by="player", actor=hero, to="E1")
    log = [table.read(event, "player") for event in Event.objects.all()]
    assert "Тень" not in json.dumps([table.state("player"), log], ensure_ascii=False)
    table.do("reveal_foes", targets=[lurker])
    assert squares(table, "player") == {"hero": "E1", "Тень": "D1"}


def test_the_fate_clock_has_no_distances(fateclock):
    (hero,) = lay(fateclock, width=60, height=1, walls=["B1"], hero="A1")
    fateclock.do("start_fight")
    before = fateclock.state("player")
    assert moved(fateclock, hero, by="player", to="BH1")["text"] == "hero: A1 → BH1"
    before["characters"][0]["square"] = "BH1"
    assert fateclock.state("player") == before


def test_shrinking_says_whom_it_would_push_off(any_table):
    _hero, orc = lay(any_table, walls=["B2", "L1"], hero="A1", orc="L8")
    any_table.do("edit", actor=orc, hidden=True)
    assert any_table.refused("set_map", width=5, height=5).message.endswith("off the map: orc.")
    shrunk = any_table.do("set_map", width=5, height=5, force=True)
    seen = any_table.read(shrunk, "player")
    assert (seen["text"], seen["forced"]) == ("The map: 5 × 5", False)
    assert (any_table.state()["map"]["walls"], squares(any_table)["orc"]) == (["B2"], None)
    any_table.do("undo", event=shrunk)
    assert (any_table.state()["map"]["walls"], squares(any_table)["orc"]) == (["B2", "L1"], "L8")


def test_players_hear_of_a_wall_only_if_it_pushes_off_somebody_in_sight(any_table):
    _hero, orc = lay(any_table, hero="A1", orc="C1")
    any_table.do("edit", actor=orc, hidden=True)
    strokes = [any_table.do("paint_walls", squares=[square], force=True) for square in ("B1", "C1", "A1")]
    assert [any_table.read(stroke, "player") for stroke in strokes[:2]] == [None, None]
    assert any_table.text(strokes[2], "player").endswith("Taken off the map: hero")


def test_an_undo_moves_aside_only_whom_it_brings_back(any_table):
    table = any_table
    hero, orc = lay(table, height=1, hero="A1", orc="B1")
    table.do("move", actor=hero, to="B1", force=True)
    table.do("undo", event=table.do("damage", target=hero, amount=1))
    assert squares(table) == {"hero": "B1", "orc": "B1"}
    table.do("undo", event=table.do("damage", target=orc, amount=100))
    assert squares(table) == {"hero": "B1", "orc": "A1"}


def test_every_square_of_the_largest_map_can_be_a_wall(rogues):
    names = [str(square) for square in Grid(60, 60).squares]
    rogues.do("set_map", width=60, height=60, walls=names)
    rogues.do("paint_walls", squares=names[1:], erase=True)
    assert rogues.state()["map"]["walls"] == ["A1"]
    assert rogues.refused("set_map", width=61, height=5).status == 400


def test_a_map_with_neither_height_nor_picture_is_square(any_table):
    any_table.do("set_map", width=12, height="")
    assert any_table.state()["map"]["height"] == 12


def test_a_pictures_shape_gives_the_height(rogues):
    file = BytesIO()
    Image.new("RGB", (400, 300)).save(file, "PNG")
    form = {"width": 20, "picture": SimpleUploadedFile("map.png", file.getvalue())}
    assert rogues.client().post(f"{rogues.url}upload/actions/set_map", form).status_code < 400
    assert rogues.state()["map"]["height"] == 15
    assert imported(rogues, exported(rogues)).party().board.battlemap.picture_rows == 15


def test_an_encounter_keeps_its_map_secret_until_it_starts(any_table):
    table = any_table
    lay(table, hero="A1")
    table.do("add_encounter", name="Склеп")
    room = Encounter.objects.get()
    table.do("add_foes", name="Упырь ×2", encounter=room)
    events = [
        table.do("set_map", width=5, height=3, encounter=room),
        table.do("drop_side", side="foes", encounter=room),
        table.do("place", actor=table.state()["encounters"][0]["foes"][1]["id"], square="C1"),
    ]
    assert not any(table.read(event, "player") for event in events)
    before = table.state("player")
    assert before["map"]["width"] == 12
    start = table.do("start_encounter", encounter=room)
    assert squares(table, "player") == {"hero": None, "Упырь 1": "E2", "Упырь 2": "C1"}
    table.do("undo", event=start)
    assert table.state("player") == before


def test_an_undo_never_leaves_two_maps_on_the_table(rogues):
    lay(rogues)
    removal = rogues.do("remove_map")
    lay(rogues)
    assert "one map" in rogues.refused("undo", event=removal).message


def test_summons_arrive_beside_their_summoner(any_table):
    (hero,) = lay(any_table, hero="C3")
    Circle(any_table).call(hero)
    assert squares(any_table) == {"hero": "C3", "Волк 1": "B3", "Волк 2": "C2"}


def test_a_file_carries_the_map_and_its_history(any_table):
    (hero,) = lay(any_table, walls=["B2"], hero="A1")
    move = any_table.do("move", actor=hero, to="D4")
    twin = imported(any_table, exported(any_table))
    assert (twin.state()["map"], squares(twin)) == (any_table.state()["map"], {"hero": "D4"})
    twin.do("undo", event=move.number)
    assert (squares(twin), squares(any_table)) == ({"hero": "A1"}, {"hero": "D4"})


@pytest.mark.parametrize(
    ("name", "values"),
    [("tokens", {"square": "Z9"}), ("tokens", {"square": "?"}), ("battlemaps", {"walls": "A99"})],
)
def test_a_file_with_an_impossible_map_is_refused(rogues, name, values):
    lay(rogues, hero="A1")
    content = json.loads(exported(rogues))
    content[name][0] |= values
    assert next(iter(values.values())) in str(refusal(rogues, content))


def test_the_dialogs_keep_the_walls_and_foretell_a_move(rogues):
    hero, _orc = lay(rogues, walls=["L1"], hero="A1", orc="A2")
    form = rogues.dialog("set_map").text
    assert 'name="height" value="8"' in form
    assert 'name="walls"' not in form
    rogues.do("initiative")
    assert "A1 → J1, 45 ft, takes the action, provokes: orc" in rogues.dialog("move", actor=hero, to="J1").text
