"""Several foes of a kind attack in one step."""

import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.actions import action_named
from campaign.secrecy import ANYONE
from sheets import catching_up
from tests.campaign.test_feed import numbers
from tests.sheets.test_kept import assert_fresh
from tests.sheets.test_waiting import fight, waits
from tests.transfer.helpers import exported, imported

CLUB = {"name": "Club", "kind": "weapon", "damage": "d6+77-77"}


def band(table, count=3, weapon=CLUB, start=1, **fields):
    items = [weapon] if isinstance(weapon, dict) else weapon
    return [table.foe(f"Goblin {number}", items=items, **fields) for number in range(start, start + count)]


def by(table, foes, weapon="Club"):
    return {"actor": foes[0], "weapon": table.entry(foes[0], weapon)}


def hits(table, *damage):
    return [face for points in damage for face in ([19, points] if table.game == "rogues" else [points])]


def strike(table, foes, target, *damage, **fields):
    fields = {"dice": hits(table, *damage)} | fields
    return table.do("attack_together", **by(table, foes), attackers=foes, target=target, **fields)


def have_acted(table, foes):
    return [bool(table.sheet(foe)["has_acted" if table.game == "rogues" else "actions_used"]) for foe in foes]


def opened(table, foes):
    return table.dialog("attack_together", **by(table, foes)).text


def ticked(page):
    return [int(pk) for pk in re.findall(r'name="attackers" value="(\d+)" checked', page)]


def line(page, element_id):
    return re.search(rf'id="{element_id}".*?</(?:label|button)>', page, re.DOTALL)[0]


def test_each_strikes_in_one_entry_and_one_undo_takes_all_back(any_table):
    table = any_table
    hero, foes = table.hero(hp=20), band(table)
    fight(table)
    before = table.state()

    event = strike(table, foes, hero, 1, 2, 4)

    assert (table.fresh(hero).hp, table.read(event, "player")["damage"]) == (13, 7)
    assert have_acted(table, foes) == [True] * 3
    assert re.search(r"Goblin 1–3: attack.*Goblin 1:.*Goblin 2:.*Goblin 3:", table.text(event, "player"), re.DOTALL)
    assert "HP 20 → 13" in catching_up.as_html(table.member("player"))
    assert "Goblin 3:" in table.client().get(f"{table.url}forum/roll/{event.number}").text
    table.do("undo", event=event)
    assert table.state() == before


def test_it_comes_to_the_same_as_ordinary_attacks(any_table):
    table = any_table
    hero, foes = table.hero(hp=30), band(table, strength=2)
    fight(table)
    dice = [[20, 3, 2], [1], [19, 6]] if table.game == "rogues" else [[3], [1], [6]]
    event = strike(table, foes, hero, dice=[face for faces in dice for face in faces])
    together = table.state()
    table.do("undo", event=event)

    for foe, faces in zip(foes, dice, strict=True):
        table.do("attack", **by(table, [foe]), target=hero, dice=faces)

    assert table.state() == together


def test_once_the_target_is_down_the_rest_keep_their_action(any_table):
    table = any_table
    hero, foes = table.hero(hp=5), band(table)
    fight(table)

    event = strike(table, foes, hero, 5)

    assert table.fresh(hero).hp == 0
    assert have_acted(table, foes) == [True, False, False]
    assert "The target is down. Action kept: Goblin 2, Goblin 3." in table.text(event, "player")


def test_the_dialog_ticks_those_yet_to_act_or_else_all(any_table):
    table = any_table
    hero, foes = table.hero(hp=50), band(table, 4)
    ambusher, wolf = *band(table, 1, start=5, hidden=True), table.foe("Wolf")
    table.do("damage", target=foes[3], amount=99)
    fight(table)
    strike(table, foes[:1], hero, 1)

    page = opened(table, foes)
    assert ticked(page) == [foes[1].pk, foes[2].pk]
    assert "has acted" in line(page, f"tick-{foes[0].pk}")
    assert "hidden" in line(page, f"tick-{ambusher.pk}")
    assert f'id="tick-{wolf.pk}"' not in page
    assert f'id="tick-{foes[3].pk}"' not in page
    assert f'name="target" value="{hero.pk}"' in page

    strike(table, foes[1:3], hero, 1, 1)
    assert ticked(opened(table, foes)) == [foe.pk for foe in foes[:3]]


def test_one_without_the_weapon_does_not_strike(any_table):
    table = any_table
    hero, foes = table.hero(), [*band(table, 1), *band(table, 1, [], start=2)]

    page = opened(table, foes)
    event = strike(table, foes, hero, 3)

    assert ticked(page) == [foes[0].pk]
    assert "No “Club” at hand." in line(page, f"tick-{foes[1].pk}")
    assert table.fresh(hero).hp == 7
    assert "Could not strike: Goblin 2." in table.text(event)
    refusal = table.refused("attack_together", **by(table, foes), attackers=foes[1:], target=hero)
    assert (refusal.status, refusal.message) == (409, "None can strike. Goblin 2: No “Club” at hand.")


def test_bad_choices_change_nothing(any_table):
    table = any_table
    hero, foes = table.hero(), band(table, 2)
    fields = {"actor": foes[0], "target": hero}

    assert table.refused("attack_together", **fields, attackers=[]).status == 400
    assert "Only foes" in table.refused("attack_together", **fields, attackers=[foes[0], hero]).message
    table.do("damage", target=foes[1], amount=99)
    assert "dead" in table.refused("attack_together", actor=foes[0], attackers=foes[:1], target=foes[1]).message
    assert table.dialog("attack_together").status_code == 200


def test_on_the_map_those_who_reach_strike(rogues):
    hero, far, foes = rogues.hero(hp=20), rogues.hero("Far"), band(rogues, 4)
    rogues.do("set_map", width=9, height=9)
    for each, square in zip([hero, far, *foes], ["B2", "I9", "A1", "E5", "B1", "E6"], strict=True):
        rogues.do("place", actor=each, square=square)
    fight(rogues)

    page = opened(rogues, foes)
    event = strike(rogues, foes, hero, 1, 2)

    assert "only Goblin 1, Goblin 3" in line(page, f"choice-{hero.pk}")
    assert "None can strike" in line(page, f"choice-{far.pk}")
    assert have_acted(rogues, foes) == [True, False, True, False]
    assert "Could not strike: Goblin 2, Goblin 4." in rogues.text(event)
    assert rogues.refused("attack_together", **by(rogues, foes), attackers=foes, target=far).insist == {"force": True}
    assert strike(rogues, foes, far, 1, 1, 1, 1, force=True).forced
    assert rogues.fresh(far).hp == 6


def test_each_spends_its_own_ammunition_against_a_rolled_defence(rogues):
    bow = CLUB | {"ranged": True, "ammunition": "Arrows"}
    hero = rogues.hero(rolls_defence=True)
    foes = [*band(rogues, 2, [bow, {"name": "Arrows", "quantity": 5}]), *band(rogues, 1, bow, start=3)]

    event = strike(rogues, foes, hero, dice=[2, 3, 19])

    assert [rogues.entry(foe, "Arrows").quantity for foe in foes[:2]] == [4, 4]
    assert rogues.fresh(hero).hp == 7
    assert "Could not strike: Goblin 3." in rogues.text(event)


def test_an_open_target_gives_each_advantage(rogues):
    hero, foes = rogues.hero(), band(rogues, 2)
    rogues.do("apply_effect", targets=[hero], effect="prone")

    event = strike(rogues, foes, hero, dice=[2, 19, 1, 3, 19, 1])

    assert rogues.text(event).count("advantage") == 2


def test_players_get_no_numbers_of_a_foe(fateclock):
    hero, foes = fateclock.hero(hp=500), band(fateclock, 2, strength=37)

    event = strike(fateclock, foes, hero, 1, 1)

    assert "37" in fateclock.text(event)
    assert not re.search(r"\b(37|77)\b|Club", json.dumps(ANYONE.read(event).facts))


@pytest.mark.parametrize("in_sight", [0, 1])
def test_players_feel_the_hidden_and_learn_no_more(any_table, in_sight):
    table = any_table
    hero = table.hero(hp=20)
    foes = [*band(table, 2, start=8, hidden=True), *band(table, in_sight)]

    event = strike(table, foes, hero, *[2, 3, 1][: len(foes)])

    seen = table.read(event, "player")
    assert re.search(r"someone.*damage 5", seen["text"], re.DOTALL)
    assert not re.search("Goblin [89]", json.dumps(ANYONE.read(event).facts))
    assert len(seen["dice"]) == len(hits(table, 1)) * in_sight
    assert "someone" not in table.text(event)
    table.do("reveal", event=event)
    assert "Goblin 9:" in table.text(event, "player")
    assert "someone" not in table.text(event, "player")


def test_the_entry_reads_the_same_after_an_import(any_table):
    table = any_table
    event = strike(table, [*band(table, 1), *band(table, 1, start=2, hidden=True)], table.hero(), 1, 2)

    twin = imported(table, exported(table))

    assert twin.text(twin.campaign.events.get(number=event.number)).startswith(table.text(event).partition("HP")[0])


def test_it_is_found_by_each_attacker_that_the_reader_may_know_of(any_table):
    table = any_table
    foes = [*band(table, 2), table.foe("Lurker", items=[CLUB], hidden=True)]

    event = strike(table, foes, table.hero(), 1, 1, 1)

    def finders(**query):
        return [who for who in ("gm", "player") if event.number in numbers(table, by=who, **query)]

    assert finders(search="goblin attack") == finders(character=foes[1].pk) == ["gm", "player"]
    assert finders(search="lurker") == ["gm"]


def test_open_pages_get_the_wounds_and_the_entry(any_table):
    table = any_table
    hero, foes = table.hero(hp=20), band(table)
    fight(table, foes_first=True)
    clients = {who: table.client(who) for who in ("gm", "player")}
    sheets = [("player", hero.get_absolute_url()), ("gm", foes[2].get_absolute_url())]
    assert_fresh(table, clients, sheets)

    event = strike(table, foes, hero, 1, 2, 4)

    update = clients["player"].get(table.url, {"since": event.number - 1}).text
    assert "<b>13</b>/20" in update
    assert f'data-number="{event.number}"' in update
    assert_fresh(table, clients, sheets)


def test_the_turn_passes_to_the_party_once_all_have_struck(any_table):
    table = any_table
    hero, foes = table.hero(), band(table)
    fight(table, foes_first=True)

    strike(table, foes[:1], hero, 1)
    assert waits(table) == [("gm", "", "foes")]
    event = strike(table, foes[1:], hero, 1, 1)
    assert waits(table) == [("player", "Ёжик", "turn")]
    table.do("undo", event=event)
    assert waits(table) == [("gm", "", "foes")]


def test_misses_of_the_hidden_are_the_gms_alone(rogues):
    event = strike(rogues, band(rogues, 2, hidden=True), rogues.hero(), dice=[2, 2])

    assert rogues.read(event, "player") is None


def test_more_attackers_take_no_more_queries(any_table):
    table = any_table
    hero, foes = table.hero(hp=100), band(table, 9)
    fight(table)

    def queries(some):
        fields = {**by(table, some), "attackers": some, "target": hero, "dice": hits(table, *[1] * len(some))}
        with CaptureQueriesContext(connection) as captured:
            table.do("attack_together", **fields)
        return len(captured)

    queries(foes[:1])
    assert queries(foes[1:3]) == queries(foes[3:8])


def test_a_dialog_builds_no_form_for_each_foe_and_pairs_none_with_another(any_table, monkeypatch):
    table = any_table
    table.hero()
    foes = band(table, 6)
    built, reached = [], []
    blow = action_named(table.member(), "attack")
    monkeypatch.setattr(blow, "set_up", lambda self: built.append(self.data))
    monkeypatch.setattr(blow, "require_reach", lambda self, target: reached.append(target))

    assert len(ticked(opened(table, foes))) == 6
    assert len(built) <= 2
    assert reached
    assert not set(reached) & set(foes)
