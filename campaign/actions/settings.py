"""The campaign's own fields and house rules."""

import copy
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.actions.editing import EditRow, row_fields
from campaign.models import Campaign
from campaign.turn import Turn


class EditCampaign(EditRow):
    title = _("Campaign settings")
    button = _("Save")
    gm_only = True

    def set_up(self) -> None:
        self.add_columns({name: field for name, field in row_fields(Campaign).items() if name != "rules_text"})

    @property
    def row(self) -> Campaign:
        return self.campaign

    def omitted(self) -> set[str]:
        return {"gm_notes"}

    def perform(self, turn: Turn) -> None:
        self.save(turn, self.campaign)
        self.fold_if_text(turn, self.campaign)
        turn.log("edit_campaign")


class WriteRules(EditRow):
    """The table's own rules, which the app shows and does not apply."""

    title = _("Our own rules")
    button = _("Save")
    gm_only = True

    def set_up(self) -> None:
        self.add_columns({"rules_text": row_fields(Campaign)["rules_text"]})
        self.fields["rules_text"].widget.attrs["rows"] = 12

    @property
    def row(self) -> Campaign:
        return self.campaign

    def omitted(self) -> set[str]:
        return {"secret"}

    def perform(self, turn: Turn) -> None:
        self.save(turn, self.campaign)
        turn.log("write_rules")


class SetHouseRules(EditRow):
    title = _("House rules")
    button = _("Save")
    gm_only = True

    def set_up(self) -> None:
        self.add_columns(copy.deepcopy(self.campaign.game.house_rules.base_fields))

    @property
    def row(self) -> None:
        return None

    def current(self, name: str) -> Any:
        return self.campaign.rules[name]

    def perform(self, turn: Turn) -> None:
        before = self.campaign.rules
        turn.change(self.campaign, house_rules=before | self.values)
        changed = [{"name": name, "before": before[name], "after": value} for name, value in self.values.items()]
        turn.log("house_rules", rules=changed)
