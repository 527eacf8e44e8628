"""What a turn has written, and so which drawn parts of pages it outdates."""

from collections.abc import Collection

from campaign.models import Campaign, Event, Row, Topic


class Touched:
    def __init__(self) -> None:
        self._outlines: dict[Row, object] = {}
        self._has_written = False
        self._has_reshaped = False

    def watch(self, row: Row) -> None:
        """Call before setting any of its fields."""
        self._outlines.setdefault(row, row.outline)

    def wrote(self, row: Row, names: Collection[str]) -> None:
        self._has_written = True
        self._has_reshaped |= not set(names) <= set(row.running_fields) or row.outline != self._outlines[row]

    def created(self, row: Row) -> None:
        self._has_written = self._has_reshaped = True

    def store(self, event: Event) -> None:
        campaign, number = Campaign.objects.filter(pk=event.campaign_id), event.number
        # With no rows, dice or note, an action has changed something else, such as who sits at the table.
        if self._has_reshaped or not (self._has_written or event.dice or event.topic == Topic.NOTES):
            campaign.update(changed=number, reshaped=number)
        elif self._has_written:
            campaign.update(changed=number)
