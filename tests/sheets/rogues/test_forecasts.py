"""What a dialog says before a tap that would otherwise surprise."""

import re

import pytest

HARM = "Effects will deal their damage first"
BLANK = "The spell has only a name"


def said(response):
    return " ".join(response.text.split())


@pytest.mark.parametrize(
    ("action", "fields", "time"),
    [("rest", {}, "3 rounds"), ("pass_time", {}, "3 rounds"), ("pass_time", {"minutes": 0, "rounds": 2}, "2 rounds")],
)
def test_time_names_the_poison_that_it_will_run_out(rogues, hero, ogre, action, fields, time):
    rogues.do("apply_effect", targets=[hero], effect="blessed")
    rogues.do("apply_effect", targets=[ogre], effect="burning")
    assert HARM not in said(rogues.dialog(action, **fields))

    rogues.do("apply_effect", targets=[hero], effect="poison")

    assert f"{HARM}: Ёжик — Poison (1d4, {time})." in said(rogues.dialog(action, **fields))


def test_ending_a_fight_asks_first_if_an_effect_will_hurt_the_party(rogues, hero, ogre):
    def button():
        return re.search(r'<button id="end-fight" (hx-\w+)', rogues.client().get(rogues.url).text)[1]

    rogues.do("initiative")
    rogues.do("apply_effect", targets=[ogre], effect="burning")
    assert button() == "hx-post"

    rogues.do("add_effect", actor=hero, name="Curse", damage="2")

    assert button() == "hx-get"
    assert f"{HARM}: Ёжик — Curse (2, 1 round)." in said(rogues.dialog("end_fight"))


@pytest.mark.parametrize(
    ("columns", "is_blank"),
    [({}, True), ({"description": "It glows."}, False), ({"spell_damage": "Ld6"}, False), ({"healing": "d6"}, False)],
)
def test_a_spell_with_only_a_name_says_so_before_it_is_spent(rogues, hero, columns, is_blank):
    rogues.do("add_item", actor=hero, name="Lava", kind="grimoire", **columns)

    page = said(rogues.dialog("cast", by="player", actor=hero, item=rogues.entry(hero, "Lava")))

    assert (BLANK in page) == is_blank


def test_a_ready_effect_names_its_targets_in_the_heading(rogues, hero, ogre):
    page = said(rogues.dialog("apply_effect", targets=[hero, ogre]))

    assert "<p>Ёжик, Ogre</p>" in re.search(r"<header.*</header>", page)[0]


def test_a_spells_text_does_not_run_into_its_workings(rogues, hero):
    rogues.do("add_item", actor=hero, name="Lava", kind="grimoire", description="It burns", spell_damage="1d6")

    assert "It burns; Damage: 1d6." in said(rogues.dialog("cast", actor=hero, item=rogues.entry(hero, "Lava")))


def test_a_potion_warns_at_full_hp_and_logs_what_it_gave(rogues, hero, ogre):
    for holder in (hero, ogre):
        rogues.do("add_item", actor=holder, name="Tonic", healing="d20")
    potion = {"actor": hero, "item": rogues.entry(hero, "Tonic"), "by": "player"}
    assert said(rogues.dialog("use_item", **potion)).count("it would be wasted") == 1

    rogues.do("damage", targets=[hero, ogre], amount=1)

    assert "wasted" not in said(rogues.dialog("use_item", **potion))
    assert "d20(18) = 18 → +1 HP" in rogues.text(rogues.do("use_item", **potion | {"by": "gm"}, dice=[18]))
    drunk = rogues.do("use_item", actor=ogre, item=rogues.entry(ogre, "Tonic"), dice=[18])
    assert "HP" not in rogues.text(drunk, "player")


def test_a_draining_spell_logs_what_its_caster_gained(rogues, hero, ogre):
    rogues.do("add_item", actor=hero, name="Leech", kind="grimoire", spell_damage="d6", healing="d8")
    rogues.do("damage", target=hero, amount=1)

    event = rogues.do("cast", actor=hero, item=rogues.entry(hero, "Leech"), target=ogre, dice=[2, 7])

    assert "→ Ёжик: healing 1" in rogues.text(event)
