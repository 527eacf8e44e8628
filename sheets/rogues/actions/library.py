from campaign.actions.base import Action
from sheets.library import actions as shared
from sheets.rogues.actions.foes import AddFoes
from sheets.rogues.models import Character


class AddLibraryFoe(shared.AddLibraryFoe[Character], AddFoes):
    pass


ACTIONS: dict[str, type[Action]] = {**shared.ACTIONS, "add_library_foe": AddLibraryFoe}
