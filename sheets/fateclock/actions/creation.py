"""New heroes, their stars spread by hand or by the dice."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.actions.editing import filled
from campaign.fields import FlagField, TextField
from campaign.turn import Turn
from rules.fateclock import creation, growth
from rules.fateclock.stats import STATS
from sheets.actions import creation as shared
from sheets.fateclock import words
from sheets.fateclock.actions.base import GameAction
from sheets.fateclock.actions.starters import starting_kit
from sheets.fateclock.gifts import PURPOSES
from sheets.fateclock.models import Character
from sheets.pasting.creation import CreateFromPost


class Create(GameAction, CreateFromPost[Character]):
    dialog_template = "fateclock/create.html"
    asked = ("name", "level", "xp", *STATS, "hp_base", "sp_base")
    more = ("hp_base", "sp_base", "reason")

    kit = FlagField(label=_("Start with a knife, a coat and first-aid kits"))

    def set_up(self) -> None:
        super().set_up()
        self.order_fields(self.asked)
        for stat, purpose in PURPOSES.items():
            self.fields[stat].required, self.fields[stat].help_text = False, purpose

    def clean(self) -> None:
        self.cleaned_data |= {stat: 0 for stat in STATS if self.cleaned_data.get(stat, 0) is None}
        super().clean()
        if not self.errors:
            for name, message in self.made.overflowing(self.values).items():
                self.add_error(name, message)

    def suggestions(self) -> dict[str, Any]:
        return {"kit": not (self.cleaned_data.get("master") or self.is_pasted)}

    def subtitle(self) -> str:
        spread = sum(self.cleaned_data.get(stat, 0) for stat in STATS)
        numbers = {"spread": spread, "stars": creation.stars_due(self.cleaned_data.get("level", 1), self.party.house)}
        return gettext("Stars spread: %(spread)s of %(stars)s.") % numbers

    def preview(self) -> str:
        self._require_fair_spread()
        made = self.made
        if made.xp == growth.xp_within(made.level, made.xp):
            return words.pools(made)
        warning = gettext("Level %(level)s ends at %(xp)s EXP. Check the level: the next award will raise it.")
        return f"{words.pools(made)}. " + warning % {"level": made.level, "xp": made.xp_next}

    def perform(self, turn: Turn) -> None:
        self._require_fair_spread()
        made = self.made
        made.fell_on_turn = self.party.scene.turn if made.hp <= 0 else None
        made.spirit_in_question = made.sp == 0 < made.sp_max
        if self.cleaned_data["kit"]:
            self.cleaned_data["items"] += starting_kit()
        super().perform(turn)
        excess = creation.excess(made.level, made.stars, made.hp_base, made.sp_base, self.party.house)
        if made.is_hero and (excess.stars or excess.points):
            turn.note(excess=excess)

    def _require_fair_spread(self) -> None:
        if not self.member.is_gm and self.made.level == 1:
            creation.require_starting_stars(self.made.stars, self.party.house)


class RollCharacter(GameAction, shared.NewCharacter[Character]):
    title = _("A hero by the dice")
    about = _("Each starting star falls on a random stat.")
    rolls = True

    name = TextField(label=_("Name"), max_length=limits.NAME, required=False)

    def clean(self) -> None:
        super().clean()
        if not self.errors:
            Character(role=self.cleaned_data["role"], master=self.cleaned_data["master"]).clean()

    def perform(self, turn: Turn) -> None:
        given = self.cleaned_data
        stars = creation.roll_stars(self.party.house, turn.dice)
        name = given["name"] or gettext(creation.roll_call_sign(turn.dice))
        made = filled(Character(name=name, role=given["role"], master=given["master"]), vars(stars))
        turn.log("roll_character", actor=shared.admit(turn, made, starting_kit()))
