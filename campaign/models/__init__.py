from campaign.models.declared import Declared
from campaign.models.imports import ImportTicket
from campaign.models.log import Audience, Change, Event, Mention, Topic, Undoer
from campaign.models.rows import Row, Subject
from campaign.models.search import Bookmark, Keywords
from campaign.models.table import Campaign, Invite, Member
from campaign.models.waits import Wait, Why
from campaign.models.watching import WatchLink

__all__ = [
    "Audience",
    "Bookmark",
    "Campaign",
    "Change",
    "Declared",
    "Event",
    "ImportTicket",
    "Invite",
    "Keywords",
    "Member",
    "Mention",
    "Row",
    "Subject",
    "Topic",
    "Undoer",
    "Wait",
    "WatchLink",
    "Why",
]
