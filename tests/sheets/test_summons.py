import io
import json

import pytest

from campaign.transfer.exporting import campaign_file
from campaign.transfer.importing import Import
from sheets.transfer import hero_file
from tests.sheets.forum.post import Post

SECRET = "боится серебра"


class Circle:
    """A table with a wolf in its bestiary, played alike in either game."""

    def __init__(self, table):
        self.table = table
        self.is_rogues = table.game == "rogues"
        self.noun = "item" if self.is_rogues else "power"
        fangs = {"name": "Клыки", "kind": "weapon", "damage": "1d6"}
        wolf = table.foe("Волк", hp=7, items=[fangs], notes=SECRET, private_notes=SECRET, gm_notes=SECRET)
        table.do("save_foe", actor=wolf)
        table.do("archive", actor=wolf)
        (self.wolf,) = table.party().bestiary

    def teach(self, caster, count=2, rounds=2):
        spell = {"kind": "grimoire", "spell_level": 1} if self.is_rogues else {}
        self.table.do(f"add_{self.noun}", actor=caster, name="Зов", **spell)
        self.table.do("set_summons", **self.spell_of(caster), creature=self.wolf, count=count, rounds=rounds)

    def spell_of(self, caster):
        return {"actor": caster, self.noun: self.table.entry(caster, "Зов")}

    @property
    def casting(self):
        return "cast" if self.is_rogues else "use_power"

    def cast(self, caster, by="gm"):
        return self.table.do(self.casting, by=by, **self.spell_of(caster))

    def call(self, caster, by="gm", **terms):
        self.teach(caster, **terms)
        return self.cast(caster, by)

    def end_round(self):
        if self.is_rogues and not self.table.party().scene.in_fight:
            self.table.do("initiative")
        return self.table.do("initiative" if self.is_rogues else "end_round")

    @property
    def summoned(self):
        return self.table.party().summoned


@pytest.fixture
def circle(table):
    return Circle(table)


@pytest.fixture
def hero(table):
    return table.hero()


def test_fresh_copies_follow_the_summoner_and_are_run_by_their_player(table, circle, hero):
    event = circle.call(hero, by="player")
    assert "Summoned: Волк 1, Волк 2 · 2" in table.text(event, by="other")
    wolf = circle.summoned[0]
    sheet = table.sheet(wolf, by="player")
    assert (sheet["hp"], sheet["master"], sheet["summoner"], sheet["rounds_left"]) == (7, hero.pk, hero.pk, 2)
    client, menu = table.client("player"), f"{wolf.get_absolute_url()}menu"
    assert menu in client.get(hero.get_absolute_url()).text
    controls = client.get(menu).text
    assert f"attack?actor={wolf.pk}" in controls
    assert f"damage?target={wolf.pk}" in controls
    blow = {"actor": wolf, "target": table.foe(), "weapon": table.entry(wolf, "Клыки")}
    assert table.refused("attack", by="other", **blow).status == 403
    table.do("attack", by="player", **blow)


def test_a_wound_shows_on_the_summoners_sheet(table, circle, hero):
    circle.call(hero, count=1)
    client = table.client("player")
    assert " 7/7 · " in client.get(hero.get_absolute_url()).text
    table.do("edit", actor=circle.summoned[0], hp=3)
    assert " 3/7 · " in client.get(hero.get_absolute_url()).text


def test_they_leave_when_their_time_is_up_and_an_undo_brings_them_back(table, circle, hero):
    circle.call(hero)
    circle.end_round()
    assert [each.rounds_left for each in circle.summoned] == [1, 1]
    wolf = circle.summoned[0]
    last = circle.end_round()
    assert "The summoned leave: Волк 1, Волк 2" in table.text(last, by="player")
    assert circle.summoned == table.party().retired == []
    assert table.refused("restore", by="player", actor=wolf).status == 409
    table.do("undo", event=last)
    assert [each.rounds_left for each in circle.summoned] == [1, 1]


def test_they_leave_at_a_rest_or_a_missions_end(table, circle, hero):
    circle.call(hero, rounds=100)
    assert "Волк 2" in table.text(table.do("rest" if circle.is_rogues else "end_mission"), by="player")
    assert circle.summoned == []


def test_passing_time_counts_in_rounds(rogues):
    circle = Circle(rogues)
    circle.call(rogues.hero(), count=1, rounds=12)
    rogues.do("pass_time", minutes=1)
    assert circle.summoned[0].rounds_left == 6
    assert "The summoned leave: Волк" in rogues.text(rogues.do("pass_time", minutes=1))


def test_they_leave_the_table_with_their_summoner(table, circle, hero):
    circle.call(hero)
    table.do("archive", by="player", actor=hero)
    assert circle.summoned == []


def test_one_undo_takes_the_cast_back(table, circle, hero):
    circle.teach(hero)
    before = table.state()
    table.do("undo", event=circle.cast(hero, by="player"))
    assert table.state() == before


def test_a_henchmans_summons_follow_the_same_player(table, circle):
    hero = table.hero(charisma=1)
    circle.call(table.hero("Слуга", role="henchman", master=hero), by="player")
    assert all(each.is_run_by(table.member("player")) for each in circle.summoned)
    assert "Волк 2" in table.client("player").get(hero.get_absolute_url()).text


def test_a_foes_summons_are_veiled_foes(table, circle):
    event = circle.call(table.foe(), rounds=77)
    assert "Summoned: Волк 1, Волк 2" in table.text(event, by="player")
    assert "77" not in table.text(event, by="player")
    assert "hp" not in table.sheet(circle.summoned[0], by="player")
    assert all(each.is_foe for each in circle.summoned)


def test_a_hidden_foes_summons_come_and_go_unseen(table, circle, hero):
    events = [circle.call(table.foe(hidden=True), rounds=1), circle.end_round()]
    assert "Волк" in table.text(events[1])
    assert "Волк" not in str([table.read(event, by="player") for event in events])


def test_they_do_not_count_toward_charisma(rogues):
    hero = rogues.hero(charisma=1)
    Circle(rogues).call(hero, by="player", count=3)
    rogues.hero("Слуга", role="henchman", master=hero)
    assert rogues.party().overstaffed == []


def test_they_drop_no_grains(fateclock):
    circle = Circle(fateclock)
    circle.call(fateclock.hero(), by="player")
    before = fateclock.state()["clock"]
    fateclock.do("attack", by="player", actor=circle.summoned[0], target=fateclock.foe())
    assert fateclock.state()["clock"] == before


def test_a_player_cannot_reach_into_the_bestiary(table, circle, hero):
    circle.call(hero, by="player")
    spell = circle.spell_of(hero)
    assert table.refused("set_summons", by="player", **spell, creature=circle.wolf).status == 403
    assert "Волк" not in table.dialog("set_summons", by="player", **spell).text
    for field in ("summon", "summon_count", "summon_rounds"):
        assert table.refused(f"edit_{circle.noun}", by="player", **spell, **{field: 5}).status == 400
    assert SECRET not in str(table.state("player"))
    assert SECRET not in table.client("player").get(circle.summoned[0].get_absolute_url()).text


def test_a_summoned_creature_cannot_be_kept(table, circle, hero):
    circle.call(hero)
    assert table.refused("edit", actor=circle.summoned[0], role="pc").status == 400
    assert table.refused("edit", by="player", actor=circle.summoned[0], rounds_left=99).status == 400


def test_the_gm_chooses_among_the_bestiary_alone(table, circle, hero):
    circle.teach(hero, count=5)
    spell = circle.spell_of(hero)
    assert f'value="{circle.wolf.pk}" selected' in table.dialog("set_summons", **spell).text
    assert table.refused("set_summons", **spell, creature=hero).status == 404
    assert "count" in table.refused("set_summons", **spell, creature=circle.wolf, count=21).fields
    table.do("set_summons", **spell)
    circle.cast(hero)
    assert circle.summoned == []


def test_a_creature_gone_from_the_bestiary_costs_nothing(table, circle, hero):
    circle.teach(hero)
    table.do("archive", actor=circle.wolf)
    assert "bestiary" in table.refused(circle.casting, by="player", **circle.spell_of(hero)).message


def test_a_foe_from_the_bestiary_keeps_its_summons(table, circle):
    shaman = table.foe("Шаман")
    circle.teach(shaman)
    table.do("save_foe", actor=shaman)
    table.do("bring_foes", foe=table.party().bestiary[-1])
    circle.cast(table.party().foes[-1])
    assert len(circle.summoned) == 2


def test_a_heros_file_leaves_the_creature_behind(table, circle, hero):
    circle.teach(hero)
    file = "".join(hero_file.write(table.fresh(hero)))
    assert "summon" not in file
    circle.cast(table.party().find(table.play("import_character", by="other", file=json.loads(file)).actor_id))
    assert circle.summoned == []


def test_a_campaigns_file_keeps_it_all(table, circle, hero):
    circle.call(hero)
    table.do("add_roll", actor=hero, name="Удача", formula="1d6")
    table.do("write_rules", rules_text="Без драконов")
    file = "".join(campaign_file(table.member()))
    gm = Import(table.users["gm"], io.BytesIO(file.encode())).run()
    party = gm.campaign.game.party(gm)
    (twin,) = party.heroes
    assert [each.rounds_left for each in party.summons_of(twin)] == [2, 2]
    assert table.entry(hero, "Зов").summon != twin.entries(f"{circle.noun}s")[0].summon == party.bestiary[0]
    assert (twin.saved_rolls[0].name, gm.campaign.rules_text) == ("Удача", "Без драконов")


def test_a_summoner_s_turn_has_what_the_creature_did_even_after_it_left(table, circle):
    mage = table.character("Маг", by="player")
    circle.call(mage, count=1, rounds=1)
    (wolf,) = circle.summoned
    table.do("roll", by="player", actor=wolf, formula="1d20", reason="вой")
    circle.end_round()
    assert not circle.summoned
    assert "«вой»" in Post(table, f"turn/{mage.pk}").text


def test_a_post_names_the_summoned_without_their_numbers_though_dice_were_thrown(table, circle):
    mage, foe = table.character("Маг", by="player"), table.foe()
    circle.teach(mage)
    damage = "spell_damage" if circle.is_rogues else "damage"
    table.do(f"edit_{circle.noun}", **circle.spell_of(mage), **{damage: "1d4"})
    cast = table.do(circle.casting, by="player", **circle.spell_of(mage), targets=[foe])
    assert "Клыки" in table.text(cast, by="player")
    post = Post(table, f"turn/{mage.pk}").text
    assert "Summoned: Волк 1, Волк 2" in post
    assert "Клыки" not in post


def test_setting_a_summons_is_told_once(table, circle, hero):
    circle.teach(hero)
    event = table.do("set_summons", **circle.spell_of(hero), creature=circle.wolf, count=3, rounds=4)
    assert "Волк ×3 · 4" in table.text(event)
    assert "→" not in table.text(event)


def test_a_summoned_creature_does_not_pass_for_a_foe_of_its_kind(table, circle, hero):
    table.do("bring_foes", foe=circle.wolf, hidden=True)
    circle.call(hero)
    table.do("bring_foes", foe=circle.wolf)
    assert [foe.name for foe in table.party().foes] == ["Волк", "Волк 3"]
    dialog = table.dialog("damage").text
    assert all(f"<b>{name}</b>" in dialog for name in ("Волк", "Волк 1 (summoned)", "Волк 3"))


def test_a_spell_that_only_summons_asks_for_no_target(table, circle, hero):
    table.foe("Орк")
    circle.teach(hero)
    dialog = table.dialog(circle.casting, by="player", **circle.spell_of(hero)).text
    assert "Волк" in dialog
    assert "Орк" not in dialog
