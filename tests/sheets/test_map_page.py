"""The map on the pages: what each reader gets, and how little a move redraws."""

import pytest
from django.core.cache import caches
from django.core.files.uploadedfile import SimpleUploadedFile

from sheets.models import Encounter
from tests.pictures import picture


def lay_out(table):
    hero, foe = table.hero(), table.foe()
    table.do("set_map", width=20, height=8, walls=["D1", "D2"])
    table.do("place", actor=hero, square="B4")
    table.do("place", actor=foe, square="H4")
    return hero, foe


def page(table, path="", by="player", **query):
    answer = table.client(by).get(table.url + path, query)
    assert answer.status_code == 200
    return answer.text


def plan(table, by="player", **query):
    return page(table, "map/plan", by, **query)


def test_without_a_map_only_the_gm_sees_a_way_to_one(any_table):
    assert "Make a map" in page(any_table, by="gm")
    assert "map" not in page(any_table, since=0).lower()
    assert any_table.client().get(f"{any_table.url}map/plan").status_code == 404


def test_a_move_redraws_the_tokens_alone(any_table):
    hero, _foe = lay_out(any_table)
    assert "Ёжик, B4" in page(any_table, f"characters/{hero.pk}/")
    moved = any_table.do("move", by="player", actor=hero, to="C5")
    for path in ("", f"characters/{hero.pk}/"):
        update = page(any_table, path, since=moved.number - 1)
        assert "Ёжик, C5" in update
        assert 'id="panel"' not in update


def test_the_kept_map_is_the_same_as_a_fresh_one(any_table):
    hero, foe = lay_out(any_table)
    for action, fields in [
        ("paint_walls", {"squares": "F1 G1"}),
        ("damage", {"target": hero, "amount": "3"}),
        ("edit", {"actor": foe, "hidden": True}),
        ("place", {"actor": hero, "square": ""}),
        ("set_map", {"width": 9, "height": 9}),
        ("remove_map", {}),
    ]:
        event = None
        for _step in ("do", "undo"):
            page(any_table, since=0)
            event = any_table.do("undo", event=event) if event else any_table.do(action, **fields)
            kept = page(any_table, since=event.number)
            caches["pages"].clear()
            assert kept == page(any_table, since=event.number), action


def test_a_hidden_foe_changes_nothing_that_a_player_gets(rogues):
    hero, _foe = lay_out(rogues)
    rogues.do("initiative")

    def seen():
        drawn = page(rogues).partition('id="map"')[2].partition("</section>")[0]
        return [drawn, *(plan(rogues, square=square, tap=1) for square in ("", "C4", "E4", "A8"))]

    before = seen()
    lurker = rogues.foe("Lurker", hidden=True)
    rogues.do("place", actor=lurker, square="C4")
    assert "Ёжик, B4" in before[0]
    assert seen() == before
    assert plan(rogues, actor=lurker.pk) == plan(rogues, actor=hero.pk)
    assert "Lurker, C4" in page(rogues, by="gm")


def test_only_the_gm_sees_a_foes_wounds(any_table):
    _hero, foe = lay_out(any_table)
    any_table.do("damage", target=foe, amount="3")
    assert "token-bar" in page(any_table, by="gm")
    assert "token-bar" not in page(any_table)
    assert "HP" not in plan(any_table, square="H4")


def test_a_plan_tells_the_feet_the_action_and_the_provoked(rogues):
    hero, _foe = lay_out(rogues)
    rogues.do("place", actor=hero, square="I4")
    rogues.do("initiative")
    words = plan(rogues, square="s4")
    for part in ("I4 → S4, 50 ft", "This takes the action.", "Provokes an attack: Гоблин", "map-near", "map-far"):
        assert part in words


@pytest.mark.parametrize(("square", "reason"), [("D1", "wall"), ("Z99", "off the map"), ("<b>", "&lt;b&gt;")])
def test_a_bad_square_gets_its_reason_and_no_button(any_table, square, reason):
    lay_out(any_table)
    words = plan(any_table, square=square)
    assert reason in words
    assert "hx-post" not in words


def test_a_square_that_a_foe_took_meanwhile_is_said_to_be_taken(any_table):
    _hero, foe = lay_out(any_table)
    assert "map-move" in plan(any_table, square="E5")
    any_table.do("place", actor=foe, square="E5")
    words = plan(any_table, square="E5")
    assert "This square is taken." in words
    assert "map-move" not in words


def test_a_tap_picks_only_a_token_that_the_reader_runs(any_table):
    hero, foe = lay_out(any_table)
    assert f'data-actor="{foe.pk}"' in plan(any_table, "gm", actor=hero.pk, square="H4", tap=1)
    aimed = plan(any_table, square="H4", tap=1)
    assert f'data-actor="{hero.pk}"' in aimed
    assert f"aim/{foe.pk}" in aimed
    assert "hx-post" not in plan(any_table, "other", actor=hero.pk, square="C4")


def test_an_encounters_map_and_its_picture_are_the_gms_until_it_starts(any_table):
    any_table.do("add_encounter", name="Склеп")
    room = Encounter.objects.get()
    any_table.do("add_foes", name="Упырь", encounter=room)
    assert "Make a map" in page(any_table, f"encounters/{room.pk}/", "gm")
    fields = {"width": 6, "encounter": room.pk, "picture": SimpleUploadedFile("crypt.png", picture())}
    assert any_table.client().post(f"{any_table.url}upload/actions/set_map", fields).status_code == 200
    assert "Drop the foes" in plan(any_table, "gm", encounter=room.pk)
    any_table.do("drop_side", side="foes", square="B2", encounter=room)
    assert "Упырь, B2" in page(any_table, f"encounters/{room.pk}/", "gm")

    player, address = (
        any_table.client("player"),
        f"{any_table.url}map/{any_table.campaign.battlemaps.get().picture}.webp",
    )
    assert player.get(f"{any_table.url}map/plan", {"encounter": room.pk}).status_code == 404
    assert player.get(address).status_code == 404
    any_table.do("start_encounter", encounter=room)
    assert address in page(any_table)
    assert player.get(address).status_code == 200
    assert any_table.client("stranger").get(address).status_code == 404
