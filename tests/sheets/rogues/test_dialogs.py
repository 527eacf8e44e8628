import pytest

from sheets.rogues.actions import ACTIONS


@pytest.mark.parametrize("action", [name for name, form in ACTIONS.items() if form.title])
def test_every_dialog_opens_with_nothing_settled_yet(rogues, hero, ogre, action):
    assert rogues.dialog(action).status_code == 200
