"""What follows from the map: melee, reach, lines of fire and provoked attacks."""

import re

import pytest

from campaign.log.wording import plain_text
from sheets.rogues import opportunities
from tests.transfer.helpers import exported, imported

SWORD = {"name": "Sword", "kind": "weapon", "damage": "d8"}
BOW = {"name": "Bow", "kind": "weapon", "damage": "d6", "ranged": True}
BOLT = {"name": "Bolt", "kind": "grimoire", "spell_damage": "1", "range": 20, "max_targets": "3"}


@pytest.fixture
def scout(rogues):
    scout = rogues.hero("Scout", items=[SWORD, BOW, BOLT])
    rogues.do("set_map", width=14, height=6, walls=["B4"])
    rogues.do("place", actor=scout, square="B2")
    return scout


@pytest.fixture
def foe_at(rogues, scout):
    def foe_at(square, name="Orc", **fields):
        foe = rogues.foe(name, **fields)
        rogues.do("place", actor=foe, square=square)
        return foe

    return foe_at


def page(table, address="", by="player"):
    response = table.client(by).get(address or table.url)
    assert response.status_code == 200
    return response.content.decode()


def buttons(html):
    return [plain_text(each) for each in re.findall(r"<button[^>]*>(\s*<b>.*?)</button>", html, re.DOTALL)]


def offers(table):
    return [(each.attacker.name, each.target.name) for each in opportunities.still_open(table.party())]


def test_melee_follows_the_map_on_every_page(rogues, scout, foe_at):
    def is_engaged():
        pages = page(rogues), page(rogues, scout.get_absolute_url())
        shown = {'<span class="tag">in melee</span>' in each for each in pages}
        assert shown == {rogues.sheet(scout, "player")["engaged"]}
        return shown.pop()

    orc = foe_at("C2", hidden=True)
    assert not is_engaged()
    rogues.do("edit", actor=orc, hidden=False)
    assert is_engaged()
    rogues.do("damage", target=orc, amount=10)
    assert not is_engaged()
    rogues.do("heal", target=orc, amount=1)
    assert is_engaged()
    step = rogues.do("move", actor=orc, to="E2")
    assert not is_engaged()
    rogues.do("undo", event=step)
    assert is_engaged()


def test_the_switch_is_for_those_off_the_map(rogues, scout):
    assert "On the map" in rogues.refused("edit", actor=scout, engaged=True).message
    assert 'name="engaged"' not in rogues.dialog("edit", actor=scout).content.decode()
    other = rogues.hero("Other")
    rogues.do("edit", actor=other, engaged=True)
    assert rogues.sheet(other)["engaged"]


@pytest.mark.parametrize(
    ("action", "thing", "square", "why"),
    [
        ("attack", "Sword", "C3", ""),
        ("attack", "Sword", "D2", "10 ft away"),
        ("attack", "Bow", "N2", ""),
        ("attack", "Bow", "B6", "wall"),
        ("attack", "Bow", "C2", "engaged in melee"),
        ("stunt", "", "A1", ""),
        ("stunt", "", "D4", "10 ft away"),
        ("contest", "", "B6", ""),
        ("cast", "Bolt", "F2", ""),
        ("cast", "Bolt", "G2", "25 ft away, and the range is 20"),
        ("cast", "Bolt", "B5", "wall"),
    ],
)
def test_what_reaches_and_what_only_the_gm_can_force(rogues, scout, foe_at, action, thing, square, why):
    fields = {"actor": scout, "target": foe_at(square)}
    if thing:
        fields["weapon" if action == "attack" else "item"] = rogues.entry(scout, thing)
    else:
        fields |= {"ability": "strength", "target_ability": "strength"}
    if why:
        assert why in rogues.refused(action, by="player", **fields).message
    assert rogues.do(action, force=True, **fields).forced == bool(why)


def test_nothing_applies_to_one_who_is_off_the_map_or_to_an_opportunity_attack(rogues, scout, foe_at):
    absent = rogues.foe("Absent")
    assert not rogues.do("attack", by="player", actor=scout, target=absent).forced
    assert not rogues.do("attack", actor=absent, target=scout, dice=[2]).forced
    assert not rogues.do("attack", by="player", actor=scout, target=foe_at("B6"), opportunity=True).forced


def test_a_hidden_foe_spoils_no_shot_and_changes_no_dialog(rogues, scout, foe_at):
    orc, bow = foe_at("F2"), rogues.entry(scout, "Bow")

    def seen():
        dialog = rogues.dialog("attack", by="player", actor=scout, weapon=bow).content.decode()
        return plain_text(dialog), page(rogues, f"{scout.get_absolute_url()}aim/{orc.pk}")

    before = seen()
    lurker = foe_at("C2", "Lurker", hidden=True)
    assert seen() == before
    assert rogues.client("player").get(f"{scout.get_absolute_url()}aim/{lurker.pk}").status_code == 404
    assert rogues.do("attack", by="player", actor=scout, weapon=bow, target=orc).kind == "attack"


def test_a_spell_forced_to_reach_a_hidden_foe_is_marked_for_players_only_once_revealed(rogues, scout, foe_at):
    targets = [foe_at("D2"), foe_at("N2", "Lurker", hidden=True)]
    cast = rogues.do("cast", actor=scout, item=rogues.entry(scout, "Bolt"), targets=targets, force=True)
    assert [rogues.read(cast, by)["forced"] for by in ("gm", "player")] == [True, False]
    rogues.do("reveal", event=cast)
    assert rogues.read(cast, "player")["forced"]


def test_dialogs_start_with_those_in_reach_and_say_why_another_is_not(rogues, scout, foe_at):
    foe_at("H2", "Far")
    foe_at("C2", "Near")
    attack = rogues.dialog("attack", by="player", actor=scout).content.decode()
    assert buttons(attack) == ["Near", "Far 30 ft away, and it takes the next square."]
    cast = plain_text(
        rogues.dialog("cast", by="player", actor=scout, item=rogues.entry(scout, "Bolt")).content.decode()
    )
    assert "Near Far 30 ft away, and the range is 20 ft." in cast


def test_a_tapped_enemy_is_offered_what_reaches_it_first(rogues, scout, foe_at):
    address = f"{scout.get_absolute_url()}aim/{foe_at('E2').pk}"
    far = "15 ft away, and it takes the next square."
    out_of_reach = [f"Sword {far}", f"Unarmed {far}", f"Stunt {far}"]
    assert buttons(page(rogues, address)) == ["Bow 1d6", "Bolt", "Move first", *out_of_reach]
    assert rogues.client("other").get(address).status_code == 404


def test_fate_clock_offers_everything_at_any_distance(fateclock):
    grenade = {"name": "Grenade", "kind": "consumable", "damage": "d6", "max_targets": 3}
    powers = [{"name": "Spark", "damage": "d6", "cost": 1}, {"name": "Mend", "heal_hp": "d6", "cost": 1}]
    hero, foe = fateclock.hero(items=[SWORD, grenade], powers=powers), fateclock.foe()
    fateclock.do("set_map", width=9, height=3, walls=["C1"])
    fateclock.do("place", actor=hero, square="A1")
    fateclock.do("place", actor=foe, square="I1")
    offered = buttons(page(fateclock, f"{hero.get_absolute_url()}aim/{foe.pk}"))
    assert [each.split()[0] for each in offered] == ["Sword", "Spark", "Grenade", "Unarmed"]
    assert fateclock.do("attack", by="player", actor=hero, target=foe).kind == "attack"


class TestProvoked:
    @pytest.fixture
    def orc(self, rogues, foe_at):
        orc = foe_at("C2", items=[SWORD | {"name": "Cleaver"}])
        rogues.do("initiative", dice=[4])
        return orc

    @pytest.fixture
    def retreat(self, rogues, scout, orc):
        page(rogues, by="gm")
        return rogues.do("move", by="player", actor=scout, to="A2")

    def test_it_is_offered_to_whoever_may_take_it_and_once(self, rogues, scout, orc, retreat):
        assert 'id="opportunity-' in page(rogues, by="gm")
        assert 'id="opportunity-' in page(rogues, orc.get_absolute_url(), by="gm")
        assert not re.search('id="opportunity-|Cleaver', page(rogues) + page(rogues, scout.get_absolute_url()))
        blow = {"actor": orc, "target": scout, "weapon": rogues.entry(orc, "Cleaver"), "provoked": True}
        assert "opportunity attack" in rogues.text(rogues.do("attack", dice=[15, 1], **blow))
        assert not rogues.sheet(orc)["has_acted"]
        assert "not open" in rogues.refused("attack", **blow).message
        assert 'id="opportunity-' not in page(rogues, by="gm")

    def test_it_travels_in_the_campaigns_file(self, rogues, retreat):
        assert offers(imported(rogues, exported(rogues))) == [("Orc", "Scout")]

    def test_a_hero_finds_theirs_on_the_sheet(self, rogues, scout, orc):
        rogues.do("move", actor=orc, to="E2")
        assert 'id="opportunity-' in page(rogues, scout.get_absolute_url())
        assert 'id="opportunity-' not in page(rogues, by="other")
        assert rogues.refused("decline_opportunity", by="other", actor=scout, target=orc).status == 403

    @pytest.mark.parametrize("ending", ["initiative", "end_fight", "decline_opportunity", "undo", "damage", "attack"])
    def test_what_ends_it(self, rogues, scout, orc, retreat, ending):
        assert offers(rogues) == [("Orc", "Scout")]
        fields = {
            "decline_opportunity": {"actor": orc, "target": scout},
            "attack": {"actor": orc, "target": scout, "opportunity": True, "dice": [2]},
            "undo": {"event": retreat},
            "damage": {"target": orc, "amount": 10},
        }
        event = rogues.do(ending, **fields.get(ending, {}))
        assert offers(rogues) == []
        assert 'id="opportunity-' not in page(rogues, by="gm")
        if ending != "undo":
            rogues.do("undo", event=event)
            assert offers(rogues) == [("Orc", "Scout")]

    def test_a_shot_is_taken_with_the_bow_even_by_one_who_was_engaged_since(self, rogues, scout, foe_at):
        runner = foe_at("H2", "Runner")
        rogues.do("initiative", dice=[1])
        rogues.do("move", actor=runner, to="I2")
        foe_at("A1")
        shot = {"by": "player", "actor": scout, "target": runner, "provoked": True}
        rogues.refused("attack", weapon=rogues.entry(scout, "Sword"), **shot)
        rogues.do("attack", weapon=rogues.entry(scout, "Bow"), **shot)
        assert offers(rogues) == []
