import pytest
from django.utils import translation

from campaign.lifecycle.seating import start_sample


@pytest.mark.parametrize(("language", "names"), [("en", ["Branka", "Goblin 1"]), ("ru", ["Бранка", "Гоблин 1"])])
def test_all_that_the_sample_suggests_can_be_done(rogues, language, names):
    with translation.override(language):
        rogues.campaign = start_sample(rogues.users["gm"], "rogues").campaign
    party = rogues.party()
    fighter, archer, reader = party.heroes
    *_gear, high_grimoire, ring = reader.inventory
    assert [fighter.name, party.foes[0].name] == names
    assert not any(each.is_overloaded for each in party.in_play)

    rogues.do("initiative")
    rogues.do("attack", actor=archer, weapon=archer.inventory[0], target=party.foes[0], dice=[15, 6])
    rogues.do("level_up", actor=fighter, abilities=["strength", "wisdom", "charisma"])
    rogues.do("repair", actor=fighter, item=fighter.inventory[0])
    rogues.do("cast", actor=reader, item=ring)
    rogues.do("cast", actor=reader, item=high_grimoire, pay="gold")
    rogues.do("reveal_foes", targets=[party.foes[-1]])
    rogues.do("split_coins", targets=party.heroes)
    assert rogues.fresh(party.foes[0]).is_dead
    assert rogues.fresh(fighter).level == 2
