"""The game's own lists on a sheet: skills and powers, and the effects that the GM rules."""

from django.utils.translation import gettext_lazy as _

from campaign.errors import forbidden
from sheets.actions import effects, entries, summons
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


class SetSummons(summons.SetSummons[Character]):
    noun = "power"


class EffectAction(entries.EntryAction[Character]):
    """A faint or a missed turn is the GM's ruling, and the GM's to lift."""

    def validate(self) -> None:
        super().validate()
        if self.entry.bar and not self.member.is_gm:
            raise forbidden(str(_("Only the GM can change this.")))


class EditEffect(EffectAction, effects.EditEffect[Character]):
    pass


class RemoveEffect(EffectAction, effects.RemoveEffect[Character]):
    pass
