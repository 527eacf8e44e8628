"""The game's own lists on a sheet: skills and powers, and the effects that the GM rules."""

from django.utils.translation import gettext_lazy as _

from campaign.actions.base import Action
from campaign.errors import forbidden
from rules.fateclock.effects import READY
from sheets.actions import effects, entries, summons
from sheets.fateclock import words
from sheets.fateclock.models import Character
from sheets.fateclock.models.working import EFFECT_FIELDS


class AddSkill(entries.AddEntry[Character]):
    noun = "skill"
    title = _("A new skill")


class EditSkill(entries.EditEntry[Character]):
    noun = "skill"
    title = _("Change the skill")


class RemoveSkill(entries.RemoveEntry[Character]):
    noun = "skill"


class PowerForm(Action):
    workings = ("damage", "pierces", "heal_hp", "heal_sp", "max_targets", "turns", *EFFECT_FIELDS)
    more = ("stat", "min_stars", "learned", "reason")
    field_order = ("actor", "power", "name", "cost", "description", *workings)


class AddPower(PowerForm, entries.AddEntry[Character]):
    noun = "power"
    title = _("A new special ability or spell")

    def preview(self) -> str:
        return words.sentence(self.made)


class EditPower(PowerForm, entries.EditEntry[Character]):
    noun = "power"
    title = _("Change the power")

    def preview(self) -> str:
        return words.sentence(self.edited(self.entry))


class RemovePower(entries.RemoveEntry[Character]):
    noun = "power"


class SetSummons(summons.SetSummons[Character]):
    noun = "power"

    def set_up(self) -> None:
        super().set_up()
        self.fields["rounds"].label = _("for how many turns")


class ApplyEffect(effects.ApplyEffect[Character]):
    ready = READY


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
