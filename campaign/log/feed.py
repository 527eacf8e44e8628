"""Pages of the log, filtered, and drawn once for each kind of reader."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from django import forms
from django.core.cache import caches
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.template.loader import render_to_string
from django.utils.functional import cached_property
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import NumberField, TextField
from campaign.log import index, runs, wording
from campaign.models import Change, Event, Member, Mention, Topic
from campaign.models.lookup import rows_where, values_of
from campaign.secrecy import Reader

PAGE = 25
EVERYTHING = "all"
TOPICS = [("", _("All but edits of text")), *Topic.choices, (EVERYTHING, _("Everything"))]


class FeedFilter(forms.Form):
    search = TextField(required=False, max_length=limits.NAME)
    character = NumberField(required=False, min_value=1)
    topic = forms.ChoiceField(required=False, choices=TOPICS)
    before = NumberField(required=False, min_value=1)
    entry = NumberField(required=False, min_value=1)
    since = NumberField(required=False, min_value=0)


@dataclass
class Feed:
    """One page of what a member may read, newest first. `wanted` is a `FeedFilter`'s cleaned data."""

    member: Member
    wanted: dict[str, Any]

    @cached_property
    def _search(self) -> index.Search:
        return index.Search(self.member.campaign, Reader.of(self.member), self.wanted.get("search", ""))

    @cached_property
    def _found(self) -> list[tuple[int, int, int, int | None]]:
        if self.wanted:
            return list(_page_of(self._events))
        return values_of(_first_page, self.member.campaign_id, Reader.of(self.member))

    @property
    def is_incomplete(self) -> bool:
        """Whether the search ran before the whole log was indexed."""
        self._found  # noqa: B018 - runs the search
        return bool(self.wanted.get("search")) and not self._search.is_complete

    @property
    def withdrawn(self) -> list[int]:
        """The numbers of entries that were revealed, and since the page's version have been hidden again."""
        campaign, reader, since = self.member.campaign, Reader.of(self.member), self.wanted["since"]
        if reader.is_gm or campaign.changed <= since:
            return []
        revealed = Change.objects.filter(model=Event._meta.label_lower, row=OuterRef("pk"), field="audience")
        events = Event.objects.filter(Exists(revealed), campaign=campaign, revised__gt=since)
        return list(events.exclude(reader.may_see).values_list("number", flat=True))

    @property
    def next_before(self) -> int | None:
        return self._found[PAGE - 1][1] if len(self._found) > PAGE else None

    @property
    def entries(self) -> list[SafeString]:
        member, language, cache = self.member, get_language(), caches["pages"]
        keys = {
            pk: f"entry:{pk}:{revised}:{language}:{member.is_gm:d}{author == member.user_id:d}"
            for pk, _number, revised, author in self._found[:PAGE]
        }
        drawn = cache.get_many(keys.values())
        if missing := [pk for pk, key in keys.items() if key not in drawn]:
            fresh = {keys[event.pk]: draw(member, event) for event in rows_where(Event, id=missing)}
            cache.set_many(fresh, None)
            drawn |= fresh
        return [mark_safe(drawn[key]) for key in keys.values()]  # noqa: S308 - from `draw`

    @property
    def _events(self) -> QuerySet[Event]:
        wanted = self.wanted
        events = self._in_order()
        if wanted.get("entry"):
            return events.filter(number=wanted["entry"])
        if not wanted.get("topic"):
            events = events.exclude(topic=Topic.TEXT)
        elif wanted["topic"] != EVERYTHING:
            events = events.filter(topic=wanted["topic"])
        if wanted.get("search"):
            return self._search.narrow(events, wanted.get("before") or limits.NUMBER, PAGE + 1)
        return events

    def _in_order(self) -> QuerySet[Event]:
        """Each way of asking starts from the index that has its answer in order."""
        campaign, reader = self.member.campaign, Reader.of(self.member)
        character, since = self.wanted.get("character") or 0, self.wanted.get("since")
        before = self.wanted.get("before") or limits.NUMBER
        if character and not campaign.game.party(self.member).find(character):
            return Event.objects.none()
        named = {"campaign": campaign, "character": character} | ({} if reader.is_gm else {"unseen": False})
        about = Mention.objects.filter(**named, number=OuterRef("number"))
        events = reader.events(campaign).filter(Exists(about)) if character else reader.events(campaign)
        if since is not None:
            return events.filter(revised__gt=since).order_by("-revised", "-number")
        if self.wanted.get("search"):
            # The search applies `before` itself. Given a range here, SQLite would scan it and ignore the matches.
            return events.order_by("-number")
        if character:
            mentioned = Q(**{f"mentions__{name}": value for name, value in named.items()}, mentions__number__lt=before)
            return Event.objects.filter(reader.may_see, mentioned).order_by("-mentions__number")
        return events.filter(number__lt=before).order_by("-number")


def _page_of(events: QuerySet[Event]) -> QuerySet[Event, tuple[int, int, int, int | None]]:
    return events.values_list("pk", "number", "revised", "author_id")[: PAGE + 1]


def _first_page(campaign_id: int, reader: Reader) -> QuerySet[Event, tuple[int, int, int, int | None]]:
    events = Event.objects.filter(reader.may_see, campaign_id=campaign_id).exclude(topic=Topic.TEXT)
    return _page_of(events.order_by("-number"))


def draw(member: Member, event: Event, template: str = "campaign/entry.html") -> str:
    entry = Reader.of(member).read(event)
    body = wording.as_html(member.campaign, entry)
    context = {"member": member, "campaign": member.campaign, "entry": entry, "body": body}
    return render_to_string(template, {**context, "tap": partial(runs.tap, entry, body)})
