from sheets.party import Party
from sheets.rogues.models import Character


class RoguesParty(Party[Character]):
    model = Character
