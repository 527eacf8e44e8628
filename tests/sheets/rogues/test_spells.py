"""Spells that do their own work, and potions."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.models import Event

LAVA = {"spell_damage": "Ld6", "resist": "dexterity", "on_resist": "half", "max_targets": "L"}
VENOM = {"effect_name": "Venom", "effect_damage": "1d4", "effect_rounds": 2}


@pytest.fixture
def mage(rogues):
    return rogues.hero("Mage", hp=20, intelligence=3, by="gm", level=3)


@pytest.fixture
def book(rogues, mage):
    def write(holder=mage, **columns):
        rogues.do("add_item", actor=holder, **{"name": "Book", "kind": "grimoire"} | columns)
        return {"actor": holder, "item": rogues.fresh(holder).inventory[-1]}

    return write


@pytest.fixture
def foes(rogues):
    return [rogues.foe(name, hp=hp, dexterity=4) for name, hp in [("Ant", 20), ("Bat", 20), ("Cat", 8)]]


def hp(table, *characters):
    return [table.fresh(each).hp for each in characters]


def effects(table, character):
    return [effect.name for effect in table.fresh(character).running_effects]


def test_the_lava_ball_is_one_entry_and_one_undo(rogues, book, foes):
    lava = book(**LAVA)
    before = rogues.state()
    event = rogues.do("cast", **lava, targets=foes, dice=[12, 11, 20, 6, 3, 2])
    assert hp(rogues, *foes) == [9, 15, -3]
    read = rogues.read(event, "player")
    assert (read["took_hold"], read["success"], read["damage"]) == (True, True, 11)
    assert read["text"].splitlines()[:9] == [
        "Mage: spell «Book» → Ant, Bat, Cat",
        "Intelligence → Dexterity",
        "Ant: d20(12) + 3 = 15 — takes hold",
        "Bat: d20(11) + 3 = 14 — resisted",
        "Cat: d20(20) + 3 = 23 — takes hold",
        "Damage: d6(6) + d6(3) + d6(2) = 11",
        "Ant: damage 11",
        "Bat: damage 5",
        "Cat: damage 11 — dead",
    ]
    assert "vs 14" in rogues.text(event)
    rogues.do("undo", event=event)
    assert rogues.state() == before


def test_no_damage_is_thrown_when_all_escape_it(rogues, book, foes):
    event = rogues.do("cast", **book(**LAVA | VENOM | {"on_resist": "none"}), targets=foes[:2], dice=[1, 2])
    assert (len(event.dice), rogues.read(event)["took_hold"], effects(rogues, foes[0])) == (2, False, [])


def test_the_price_is_thrown_first_and_its_drain_does_not_weaken_the_spell(rogues, book, foes):
    rogues.do("cast", **book(**LAVA, spell_level=4), target=foes[0], pay="intelligence", dice=[1, 12, 2, 2, 2])
    assert hp(rogues, foes[0]) == [14]


def test_an_effect_stays_on_the_living_who_failed_to_resist(rogues, book, foes):
    rogues.do("cast", **book(**LAVA, **VENOM), targets=foes, dice=[20, 1, 20, 3, 3, 3])
    assert [effects(rogues, foe) for foe in foes] == [["Venom"], [], []]
    assert (rogues.entry(foes[0], "Venom").damage, rogues.entry(foes[0], "Venom").rounds) == ("1d4", 2)


def test_healing_goes_to_the_targets_unless_the_spell_also_hurts(rogues, mage, book, foes):
    rogues.do("damage", targets=[mage, foes[0]], amount=10)
    rogues.do("cast", **book(healing="1d8+L", max_targets=2), targets=[mage, foes[0]], dice=[1])
    assert hp(rogues, mage, foes[0]) == [14, 14]
    rogues.do("cast", **book(spell_damage="d6", healing="d4"), target=foes[0], dice=[5, 2])
    assert hp(rogues, mage, foes[0]) == [16, 9]
    rogues.do("cast", **book(healing="2"))
    assert hp(rogues, mage) == [18]


def test_a_listed_spell_counts_its_targets_and_shows_on_them(rogues, mage, book, foes):
    ring = book(kind="ring", spell="sleep")
    rogues.refused("cast", **ring, targets=[*foes, mage])
    rogues.do("cast", **ring, targets=foes[:2])
    assert [effects(rogues, each) for each in (mage, foes[0])] == [["Spell: Sleep → Ant, Bat"], ["Sleep"]]


def test_wrong_targets_cost_nothing(rogues, mage, book, foes):
    lava, (ant, bat, cat) = book(**LAVA | {"max_targets": 2}), foes
    assert "is 2" in rogues.refused("cast", **lava, targets=foes).message
    assert rogues.refused("cast", **lava, targets=[ant, ant]).status == 400
    assert rogues.refused("cast", **lava, target=ant, targets=[ant]).status == 400
    rogues.do("damage", target=cat, amount=99)
    assert "Cat" in rogues.refused("cast", **lava, targets=[ant, cat]).message
    assert rogues.do("cast", **lava, targets=[ant, bat, mage], force=True).forced


@pytest.mark.parametrize(("typed", "kept"), [("lд6", "Ld6"), ("D8 + l", "1d8+L"), ("4d6kl3", "4d6kl3"), (7, "7")])
def test_a_formula_is_kept_tidy(book, typed, kept):
    assert book(spell_damage=typed)["item"].spell_damage == kept


@pytest.mark.parametrize(
    ("columns", "field"),
    [
        *(({"spell_damage": text}, "spell_damage") for text in ("2L", "LL", "d6 fire", "Ld", "d6>3", "L5")),
        *(({"max_targets": text}, "max_targets") for text in (0, "L-1", "many", 1.5)),
        (VENOM | {"effect_rounds": 101}, "effect_rounds"),
        ({"effect_value": 2}, "effect_stat"),
    ],
)
def test_what_does_not_read_is_refused(rogues, mage, columns, field):
    assert list(rogues.refused("add_item", actor=mage, name="Book", kind="grimoire", **columns).fields) == [field]


def test_a_caster_of_level_0_throws_no_dice_for_l(rogues, mage, book, foes):
    rogues.do("edit", actor=mage, level=0)
    assert rogues.do("cast", **book(spell_damage="Ld6+1", max_targets="L"), target=foes[0]).dice == []
    assert hp(rogues, foes[0]) == [19]


def test_the_form_reads_the_spell_back(rogues, mage):
    page = rogues.dialog("add_item", actor=mage, name="Book", kind="grimoire", **LAVA, **VENOM).text
    assert "Damage: 3d6. Up to 3 targets. Resisted with Dexterity, for half the damage. Leaves “Venom”" in page
    assert page.index("What it does") < page.index('name="spell_damage"')


def test_a_book_that_was_cast_from_keeps_its_workings(rogues):
    hero = rogues.hero(items=[{"name": "Book", "kind": "grimoire"}])
    book = {"by": "player", "actor": hero, "item": hero.inventory[0]}
    rogues.do("cast", **book)
    assert rogues.refused("edit_item", **book, spell_damage="9d6").status == 403


def test_a_tick_sent_before_the_dialog_was_redrawn_is_still_resisted(rogues, book, foes):
    text_only = book()
    assert 'name="aimed_at" value="self"' in rogues.dialog("cast", **text_only).text
    assert len(rogues.do("cast", **text_only, targets=foes[:1], aimed_at="self").dice) == 1


def test_players_learn_nothing_of_a_hidden_target(rogues, book, foes):
    ghost = rogues.foe("Ghost", hidden=True)
    event = rogues.do("cast", **book(**LAVA | {"on_resist": "none"}), targets=[foes[0], ghost], dice=[2, 19, 6, 5, 4])
    read = rogues.read(event, "player")
    assert [die["face"] for die in read["dice"]] == [2]
    assert not {"damage", "took_hold", "success", "total"} & read.keys()
    assert not any(word in read["text"] for word in ("Ghost", "Damage"))
    rogues.do("reveal", event=event)
    assert "Ghost: damage 15" in rogues.text(event, "player")


def test_a_hidden_casters_targets_feel_the_spell_and_no_more(rogues, mage, book):
    ghost = rogues.foe("Ghost", hidden=True)
    read = rogues.read(rogues.do("cast", **book(ghost, **LAVA), target=mage, dice=[19, 6]), "player")
    assert read["text"].splitlines()[:2] == ["someone: spell → Mage", "Mage: damage 6"]
    assert read["dice"] == []


def test_a_foes_spell_tells_neither_its_level_nor_its_length(rogues, mage, book):
    witch = rogues.foe("Witch", level=77)
    event = rogues.do("cast", **book(witch, spell_damage="L-70", effect_name="Hex", effect_rounds=55), target=mage)
    assert not any(number in rogues.text(event, "player") for number in ("77", "55"))
    assert not rogues.sheet(mage, "player")["effects"][0].get("rounds")


def test_a_cast_from_release_1_still_reads(rogues, book, foes):
    event = rogues.do("cast", **book(), target=foes[0], target_ability="dexterity", dice=[12])
    (result,) = event.facts.pop("results")
    Event.objects.filter(pk=event.pk).update(facts=event.facts | result["contest"] | {"target": "Ant"})
    assert rogues.text(event).splitlines()[:3] == [
        "Mage: spell «Book» → Ant",
        "Intelligence → Dexterity",
        "d20(12) + 3 = 15 vs 14 — the spell takes hold",
    ]


def test_more_targets_take_no_more_reading(rogues, foes):
    hero = rogues.hero(items=[{"name": "Book", "kind": "grimoire", **LAVA, **VENOM, "max_targets": 3}] * 2)

    def reads(item, targets):
        with CaptureQueriesContext(connection) as queries:
            rogues.do("cast", by="player", actor=hero, item=item, targets=targets)
        return sum(query["sql"].startswith("SELECT") for query in queries)

    rogues.do("edit", actor=hero, intelligence=10)
    for foe in foes:
        rogues.do("edit", actor=foe, dexterity=-10)
    assert reads(hero.inventory[0], foes[:1]) == reads(hero.inventory[1], foes)


def test_a_potion_is_spent_heals_and_takes_the_action(rogues, mage, book, foes):
    potion = book(kind="gear", healing="1d8", quantity=2)
    rogues.do("damage", targets=[mage, foes[2]], amount=10)
    rogues.do("initiative")
    rogues.refused("use_item", **potion, target=foes[2])
    rogues.refused("use_item", **book(healing="1d8"))
    assert "Healing: d8(5) = 5" in rogues.text(rogues.do("use_item", **potion, dice=[5]))
    assert (hp(rogues, mage), rogues.fresh(potion["item"]).quantity) == ([15], 1)
    assert rogues.read(rogues.do("use_item", **potion, target=foes[0]))["second_action"]
    assert rogues.fresh(potion["item"]).archived


def test_ending_a_lasting_spell_takes_its_name_off_its_own_targets(rogues, mage, book, foes):
    for foe in foes[:2]:
        rogues.do("cast", **book(spell_minutes=10), target=foe)
    event = rogues.do("remove_effect", actor=mage, effect=rogues.fresh(mage).running_effects[0])
    assert [effects(rogues, foe) for foe in foes] == [[], ["Book"], []]
    rogues.do("undo", event=event)
    assert effects(rogues, foes[0]) == ["Book"]


@pytest.mark.parametrize("source", [{"kind": "grimoire"}, {"kind": "ring", "quantity": 2}])
def test_the_log_does_not_spell_out_the_days_use(rogues, source):
    hero = rogues.hero(items=[{"name": "Свет", **source}])
    cast = rogues.do("cast", actor=hero, item=rogues.entry(hero, "Свет"))
    assert any(item.used for item in rogues.fresh(hero).inventory)
    assert "used today" not in rogues.text(cast) + rogues.text(rogues.do("rest"))
