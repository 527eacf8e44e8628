"""EXP, and the rewards of new levels."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.fateclock import growth
from rules.fateclock.stats import STATS
from sheets.actions import experience
from sheets.actions.base import CharacterAction, keep_if_veiled
from sheets.fateclock import gifts, wounds
from sheets.fateclock.actions.base import GameAction
from sheets.fateclock.house_rules import house_rules_of
from sheets.fateclock.models import Character, Stat

REWARDS = {**dict(Stat.choices), "hp": "+1 HP", "sp": "+1 SP"}


def set_xp(turn: Turn, character: Character, xp: int) -> dict[str, Any] | None:
    """Store the counter, raising the level if it is due. Returns the facts of a rise."""
    progress = growth.advance(character.level, xp, house_rules_of(turn.campaign))
    gained = progress.level - character.level
    # The counter stops at the limit, or one hero's would refuse an award to all.
    kept = min(progress.xp, limits.NUMBER)
    turn.change(character, level=progress.level, xp=kept, rewards_owed=character.rewards_owed + gained)
    if not gained:
        return None
    return {"level": progress.level, "lost": progress.lost, "rewards": growth.rewards_due(progress.level, gained)}


class AwardXp(GameAction, experience.AwardXp[Character]):
    dialog_template = "fateclock/award_xp.html"
    presets = (10, 25, 50, 100)

    @property
    def shares(self) -> list[dict[str, Any]]:
        """For the dialog: each one's bonus and, once there is an amount, where it takes them."""
        amount = self.cleaned_data.get("amount")
        return [
            {
                "character": each,
                "gained": (gained := growth.earned(amount, each.stars) if amount else 0),
                "after": growth.advance(each.level, each.xp + gained, self.party.house),
            }
            for each in self.cleaned_data.get("targets", ())
        ]

    def award(self, turn: Turn, character: Character, amount: int) -> dict[str, Any]:
        gained = growth.earned(amount, character.stars)
        facts = {"bonus": gained - amount, "gained": gained, "rise": set_xp(turn, character, character.xp + gained)}
        return {name: character.veil(fact) for name, fact in facts.items()}


class LevelUp(CharacterAction[Character]):
    title = _("Choose the reward")
    topic = Topic.GROWTH
    choose = "choice"

    choice = forms.ChoiceField(label=_("Reward"), choices=list(REWARDS.items()))

    def clean(self) -> None:
        # The dialog offers only what is due; the rules explain a wrong choice.
        due = self.holder.rewards_due if self.holder else []
        offered = growth.CHOICES[due[0]] if due else ()
        self.fields["choice"].widget.choices = [(choice, REWARDS[choice]) for choice in offered]

    def hint(self, choice: str) -> str:
        actor = self.character
        if choice in STATS:
            gives = gifts.with_next_star(actor.stars, choice, house_rules_of(actor.campaign))
            return f"{actor.stars[choice]}★ → {actor.stars[choice] + 1}★ ({gives})"
        most = actor.hp_max if choice == "hp" else actor.sp_max
        return f"{most} → {most + 1}"

    def perform(self, turn: Turn) -> None:
        actor, choice = self.character, self.cleaned_data["choice"]
        actor.require_alive()
        reward, before = growth.take_reward(actor.rewards_due, choice, actor.stars), actor.pools
        turn.log("level_up", actor=actor, level=actor.level - actor.rewards_owed + 1, choice=choice)
        turn.change(
            actor,
            **vars(reward.stars),
            hp_base=actor.hp_base + reward.hp,
            sp_base=actor.sp_base + reward.sp,
            rewards_owed=actor.rewards_owed - 1,
        )
        if actor.overflowing([choice if choice in STATS else f"{choice}_base"]):
            raise Refusal(gettext_noop("No number on a sheet can pass %(limit)s."), limit=limits.NUMBER)
        wounds.set_pools(turn, actor, actor.pools.risen_since(before))
        keep_if_veiled(turn, actor)
