from functools import partial

from django import forms
from django.utils.translation import gettext_lazy as _

from campaign.fields import FlagField, NumberField
from campaign.house_rules import HouseRules as HouseRulesForm
from rules.fateclock.house_rules import HouseRules
from sheets.house_rules import read_house_rules

USUAL = HouseRules()
XP_TRACKING = HouseRulesForm.base_fields["players_track_xp"]
house_rules_of = partial(read_house_rules, HouseRules)


class FateClockHouseRules(HouseRulesForm):
    players_track_xp = FlagField(initial=True, label=XP_TRACKING.label, help_text=XP_TRACKING.help_text)
    clock_size = NumberField(
        initial=USUAL.clock_size,
        min_value=1,
        label=_("Grains in the clock"),
        help_text=_("The clock strikes when this many have fallen."),
    )
    bad_fate_up_to = NumberField(
        initial=USUAL.bad_fate_up_to,
        min_value=0,
        max_value=100,
        label=_("Ill omen up to"),
        help_text=_("When the clock strikes, a d100 up to this number is an ill omen, and a higher one is good."),
    )
    xp_overflow = forms.ChoiceField(
        initial=USUAL.xp_overflow,
        choices=[("lost", _("is lost")), ("carried", _("is carried over"))],
        label=_("EXP beyond a level"),
        help_text=_("The text resets the counter. Carried over, one award can give several levels."),
    )
    mental_stars = NumberField(
        initial=USUAL.mental_stars,
        min_value=0,
        label=_("Wisdom for a second die"),
        help_text=_("From this many stars, mental checks keep the better of two d20. For “after 5★” set 6."),
    )
    sp_regen_stars = NumberField(
        initial=USUAL.sp_regen_stars,
        min_value=0,
        label=_("Wisdom to regain SP"),
        help_text=_("From this many stars, 1 SP returns every second turn. For “after 10★” set 11."),
    )
    starting_stars = NumberField(
        initial=USUAL.starting_stars,
        min_value=0,
        max_value=1000,
        label=_("Starting stars"),
        help_text=_("How many a player spreads over a new character. The GM is not bound by it."),
    )
