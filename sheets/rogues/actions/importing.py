from django.utils.translation import gettext as _

from campaign.errors import forbidden
from sheets.actions import importing
from sheets.models import Entry
from sheets.rogues.models import Character, Item


class ImportCharacter(importing.ImportCharacter[Character]):
    def prepare(self, hero: Character, entries: list[Entry]) -> None:
        if not self.member.is_gm and any(isinstance(entry, Item) and entry.more_spells for entry in entries):
            raise forbidden(_("This hero has a book of several spells, so only the GM can bring the file in."))
