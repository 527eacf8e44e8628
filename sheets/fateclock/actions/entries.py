"""The game's own lists on a sheet: skills and powers."""

from django.utils.translation import gettext_lazy as _

from sheets.actions import entries
from sheets.fateclock.models import Character


class AddSkill(entries.AddEntry[Character]):
    noun = "skill"
    title = _("A new skill")


class EditSkill(entries.EditEntry[Character]):
    noun = "skill"
    title = _("Change the skill")


class RemoveSkill(entries.RemoveEntry[Character]):
    noun = "skill"


class AddPower(entries.AddEntry[Character]):
    noun = "power"
    title = _("A new special ability or spell")
    more = ("description", "stat", "min_stars", "learned", "reason")


class EditPower(entries.EditEntry[Character]):
    noun = "power"
    title = _("Change the power")


class RemovePower(entries.RemoveEntry[Character]):
    noun = "power"
