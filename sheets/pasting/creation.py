"""The form for a new character, as a pasted sheet fills it in."""

from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaign.errors import Rejected
from campaign.facts import fold
from campaign.fields import JsonField
from rules.errors import Refusal
from sheets.actions.creation import Create
from sheets.library import offers
from sheets.party import C


class CreateFromPost(Create[C]):
    """A game with a reader makes its characters with this. Its dialog extends `sheets/create.html`."""

    # The dialog's own, like an edit's `was`: the lines that it shows set apart. They are stored through `notes`.
    unread = JsonField(required=False)

    @property
    def is_pasted(self) -> bool:
        return self.data.get("unread") not in (None, "")

    def set_up(self) -> None:
        super().set_up()
        self.fields["notes"] = self.fields.pop("notes")

    def clean_unread(self) -> list[str]:
        lines = self.cleaned_data["unread"] or []
        if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
            raise ValidationError(_("Expected text."), code="invalid")
        return lines

    def omitted(self) -> set[str]:
        read = self.given - {"role", "master"} if self.is_pasted else set()
        return super().omitted() - read

    @property
    def pasted_entries(self) -> list[Any]:
        return [entry for name in self.party.model.lists for entry in self.cleaned_data.get(name, ())]

    @property
    def lost_summons(self) -> list[str]:
        """The pasted spells that were set apart because their shared namesakes summon."""
        unread = fold(" ".join(self.cleaned_data["unread"]))
        set_apart = (entry for entry in self.pasted_entries if fold(entry.name) in unread)
        spells = [entry for entry in set_apart if getattr(entry, "can_summon", False)]
        lists = {spell.list_name() for spell in spells}
        summoning = {name: offers.ids_by_name(self.party, name, summon__isnull=False) for name in lists}
        return [spell.name for spell in spells if fold(spell.name) in summoning[spell.list_name()]]

    def obstacle(self) -> Rejected | None:
        """Why this member could not make this character now. Nothing is stored."""
        try:
            self.validate()
            self.preview()
            self.made.require_seats(self.campaign, coming=1)
            self.made.loaded_lists.update({name: self.cleaned_data[name] for name in self.made.lists})
            self.made.require_few_timed(self.member)
        except Rejected as rejected:
            return rejected
        except Refusal as refusal:
            return Rejected.by_rule(refusal)
        return None
