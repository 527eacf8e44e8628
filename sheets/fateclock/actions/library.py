from campaign.actions.base import Action
from sheets.fateclock.actions.foes import AddFoes
from sheets.fateclock.models import Character
from sheets.library import actions as shared


class AddLibraryFoe(shared.AddLibraryFoe[Character], AddFoes):
    pass


ACTIONS: dict[str, type[Action]] = {**shared.ACTIONS, "add_library_foe": AddLibraryFoe}
