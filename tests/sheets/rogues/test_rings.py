import pytest


def test_a_listed_spell_is_worked_out_for_whoever_casts_it(rogues):
    caster = rogues.character(level=3)
    rogues.do("add_ring", actor=caster, spell="sleep")
    cast = rogues.do("cast", actor=caster, item=rogues.entry(caster, "Ring: Sleep"))
    assert "You lull 3 creatures" in rogues.read(cast)["text"]


def test_with_no_spell_named_a_d100_picks_one(rogues, hero):
    event = rogues.do("add_ring", actor=hero, dice=[98])
    assert rogues.entry(hero, "Ring: Web").spell == "web"
    assert "d100(98)" in rogues.read(event, by="player")["text"]


def test_the_gm_may_write_a_new_spell(rogues, hero):
    rogues.do("add_ring", actor=hero, spell="own", name="Жабий амулет", description="Жабы в радиусе L×10 футов")
    assert rogues.entry(hero, "Жабий амулет").cast_by(2).text == "Жабы в радиусе 20 футов"


def test_a_new_spell_needs_its_words(rogues, hero):
    assert rogues.refused("add_ring", actor=hero, spell="own").fields.keys() == {"name", "description"}


@pytest.mark.parametrize(("fields", "status"), [({"by": "player"}, 403), ({"spell": "wish"}, 400)])
def test_refused_rings(rogues, hero, fields, status):
    assert rogues.refused("add_ring", actor=hero, **fields).status == status


def test_a_ring_needs_a_slot(rogues):
    laden = rogues.character(items=[{"name": "Anvil", "slots": 10}])
    assert rogues.refused("add_ring", actor=laden).status == 409


def test_a_foes_ring_is_the_gms_secret(rogues, ogre):
    assert rogues.read(rogues.do("add_ring", actor=ogre), by="player") is None


def test_the_dialog_shows_the_chosen_spell(rogues, hero):
    assert "You lull 1 creature " in rogues.dialog("add_ring", actor=hero, spell="sleep").text
