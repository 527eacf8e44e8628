import pytest

from sheets.rogues.actions import ACTIONS


@pytest.mark.parametrize("action", [name for name, form in ACTIONS.items() if form.title])
def test_every_dialog_opens_with_nothing_settled_yet(rogues, hero, ogre, action):
    assert rogues.dialog(action).status_code == 200


@pytest.mark.parametrize("action", ["roll_character", "create"])
def test_the_limit_of_henchmen_is_told_before_one_is_made(rogues, hero, action):
    def dialog():
        return rogues.dialog(action, by="player", name="Squire", role="henchman", master=hero).text

    assert "Charisma bonus" in dialog()
    rogues.do("edit", actor=hero, charisma=1)
    assert "Charisma bonus" not in dialog()
