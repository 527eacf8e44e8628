"""Actions whose targets must be within reach, when both they and the actor are on the map."""

from collections.abc import Iterable
from typing import Any

from campaign.errors import worded
from rules.errors import OverLimit, gettext_noop
from rules.rogues.reach import Gap
from sheets.actions.base import CharacterAction
from sheets.fields import TargetField
from sheets.rogues import reach
from sheets.rogues.models import Character


class AimedAction(CharacterAction[Character]):
    def require_across(self, gap: Gap) -> None:
        """Raise `OverLimit` unless it works across the gap. A dialog asks this of a form that is half filled."""

    def require_reach(self, target: Character) -> None:
        if self.holder and (gap := reach.gap(self.party, self.holder, target)):
            self.require_across(gap)

    def require_reach_of_all(self, targets: Iterable[Character]) -> None:
        """Away from a target's own line of the dialog, a refusal has to name it."""
        for target in targets:
            try:
                self.require_reach(target)
            except OverLimit as obstacle:
                message = gettext_noop("%(name)s is out of reach. %(why)s")
                raise OverLimit(message, name=target.name, why=worded(obstacle)) from obstacle

    def reaches(self, target: Character) -> bool:
        try:
            self.require_reach(target)
        except OverLimit:
            return False
        return True


class ReachedField(TargetField):
    action: AimedAction

    def is_within_reach(self, target: Any) -> bool:
        return self.action.reaches(target)
