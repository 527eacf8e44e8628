from functools import partial

from django import forms
from django.utils.translation import gettext_lazy as _

from campaign.fields import FlagField, NumberField, StoredFormulaField
from campaign.house_rules import HouseRules as HouseRulesForm
from rules.rogues.house_rules import ContestTie, HouseRules, RangedOpportunity
from sheets.house_rules import read_house_rules

USUAL = HouseRules()
house_rules_of = partial(read_house_rules, HouseRules)


class RoguesHouseRules(HouseRulesForm):
    contest_tie = forms.ChoiceField(
        initial=str(USUAL.contest_tie),
        choices=[(ContestTie.REROLL.value, _("Roll again")), (ContestTie.DEFENDER.value, _("The defender wins"))],
        label=_("A tie in a contest"),
        help_text=_("What happens when both sides roll and their totals are equal."),
    )
    level_hp_always_rises = FlagField(
        initial=USUAL.level_hp_always_rises,
        label=_("A new level always adds HP"),
        help_text=_("A roll equal to the old maximum gives +1 too, where by the text it gives nothing."),
    )
    overcast_gold = NumberField(
        initial=USUAL.overcast_gold,
        min_value=0,
        label=_("A spell's price in gold"),
        help_text=_("Gold for each level that a spell is above its caster."),
    )
    overcast_hp = NumberField(
        initial=USUAL.overcast_hp,
        min_value=0,
        label=_("A spell's price in HP"),
        help_text=_("HP for each level that a spell is above its caster; a Constitution check avoids it."),
    )
    overcast_intelligence = NumberField(
        initial=USUAL.overcast_intelligence,
        min_value=0,
        label=_("A spell's price in Intelligence"),
        help_text=_("Intelligence lost until the next day for each such level; an Intelligence check avoids it."),
    )
    ranged_opportunity = forms.ChoiceField(
        initial=str(USUAL.ranged_opportunity),
        choices=[
            (RangedOpportunity.FREE_SHOOTER.value, _("A shooter who is not in melee")),
            (RangedOpportunity.ENGAGED_SHOOTER.value, _("A shooter in melee, to the letter")),
            (RangedOpportunity.OFF.value, _("Nobody")),
        ],
        label=_("Opportunity shots"),
        help_text=_("Who may shoot at someone leaving the zone of their bow, crossbow or sling."),
    )
    coins_per_slot = forms.TypedChoiceField(
        initial=USUAL.coins_per_slot,
        coerce=int,
        choices=[(0, _("Coins weigh nothing")), (100, _("100 coins to a slot"))],
        label=_("The weight of coins"),
        help_text=_("In Knave every hundred coins, or part of one, takes a slot."),
    )
    price_scale = forms.TypedChoiceField(
        initial=USUAL.price_scale,
        coerce=int,
        choices=[(1, "×1"), (10, "×10"), (100, "×100")],
        label=_("Shop prices"),
        help_text=_("Knave's prices are counted in tin at ×1, in silver at ×10 and in gold at ×100."),
    )
    unarmed_damage = StoredFormulaField(
        initial=USUAL.unarmed_damage,
        label=_("Unarmed damage"),
        help_text=_("The formula for a hit with no weapon, such as d4 or 1."),
    )
