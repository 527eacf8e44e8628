from django.utils.translation import gettext_lazy as _

from sheets.actions import summons
from sheets.rogues.models import Character


class SetSummons(summons.SetSummons[Character]):
    noun = "item"

    def set_up(self) -> None:
        super().set_up()
        self.fields["rounds"].help_text = _("A minute is 6 rounds, and an hour 360.")
