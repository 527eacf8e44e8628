"""What a player reads first on returning: the few entries since they last read that matter to them."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from django.contrib.auth.decorators import login_required
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.functional import cached_property
from django.utils.text import Truncator
from django.views.decorators.http import require_safe

from campaign.access import member_or_404
from campaign.log import wording
from campaign.models import Event, Member, Mention, Topic
from campaign.models.lookup import rows_where, values_of
from campaign.pages import fragments
from campaign.pages.fragments import Parts
from campaign.secrecy import Entry, Reader
from sheets.forum.formats import in_one_line
from sheets.models import Character, Role
from sheets.views import party_of

MOST_LINES = 8
LINE_LETTERS = 220
# However long the player was away, only this many of the latest entries are looked at.
DEPTH = 500
BATCH = 32
ICONS = {Topic.COMBAT: "drop", Topic.MAGIC: "spark", Topic.ITEMS: "bag", Topic.GROWTH: "star", Topic.NOTES: "quill"}
# Besides those topics: a night's healing, and the GM's hand on a sheet.
OTHER_KINDS = Q(topic=Topic.TABLE, kind="rest") | Q(topic=Topic.SHEETS, kind="edit")
FALLEN = ("dead", "dying", "unconscious")
# A paragraph of dice, unless it has a tag such as "dying".
WORKINGS = re.compile(r'<p class="sum">(?:(?!class="tag|</p>).)*</p>', re.DOTALL)

# An event's id, when it was revised, and its author's id.
News = tuple[int, int, int | None]


class Line(NamedTuple):
    number: int
    icon: str
    text: str


def as_html(member: Member) -> str:
    """Nothing for a GM, who knows what they did to the party."""
    since, version = max(member.seen, member.caught_up), member.campaign.version
    if member.is_gm or since >= version:
        return ""
    # Both only grow, so their sum moves whenever either does.
    return fragments.latest(member, "catching-up", since + version, Digest(member, since).draw)


@login_required
@require_safe
def news(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return HttpResponse(as_html(member_or_404(request.user, campaign_id)))


@dataclass
class Digest:
    member: Member
    since: int

    def draw(self) -> str:
        campaign = self.member.campaign
        with fragments.parts(self.member, "catching-up") as parts:
            latest = list(islice(self._lines(parts), MOST_LINES + 1))
        if not latest:
            return ""
        context = {
            "campaign": campaign,
            "lines": latest[:MOST_LINES][::-1],
            "has_earlier": len(latest) > MOST_LINES or campaign.version - self.since > DEPTH,
        }
        return render_to_string("sheets/catching_up.html", context)

    def _lines(self, parts: Parts) -> Iterator[Line]:
        """The newest first. A secret counts from when it was revealed."""
        floor = max(self.since, self.member.campaign.version - DEPTH)
        # Rounded down, so that one query, built once, serves many versions.
        recent = values_of(_news, self.member.campaign_id, Reader.of(self.member), floor - floor % BATCH)
        news = [(pk, revised, author) for pk, revised, author in recent if revised > floor]
        for start in range(0, len(news), BATCH):
            yield from filter(None, self._batch(news[start : start + BATCH], parts))

    def _batch(self, news: list[News], parts: Parts) -> Iterator[Line | None]:
        """Only the entries that are not worded yet are read."""
        keys = {pk: (pk, revised, author in self._gms, *self._own.items()) for pk, revised, author in news}
        unworded = [pk for pk, key in keys.items() if key not in parts.earlier]
        events = {event.pk: event for event in rows_where(Event, id=unworded)}
        about_me = _mentioning(self._own, unworded)
        handouts = [pk for pk, event in events.items() if event.topic == Topic.ITEMS and event.author_id in self._gms]
        loot = _mentioning(self._stash, handouts) if handouts else set()

        def line(pk: int) -> Line | None:
            return self._line(events[pk], is_about_me=pk in about_me, is_loot=pk in loot)

        return (parts.get(key, partial(line, pk)) for pk, key in keys.items())

    def _line(self, event: Event, *, is_about_me: bool, is_loot: bool) -> Line | None:
        entry = Reader.of(self.member).read(event)
        if is_about_me:
            entry = replace(entry, facts=_share_of(entry.facts, self._own.values()))
        if not (markup := self._word(event, entry, matters=is_about_me or is_loot)):
            return None
        is_a_fall = not (is_about_me or is_loot) and entry.topic != Topic.NOTES
        text = in_one_line(wording.plain_text(markup).splitlines(), is_prose=entry.topic == Topic.NOTES)
        return Line(event.number, "sword" if is_a_fall else _icon(entry), Truncator(text).chars(LINE_LETTERS))

    def _word(self, event: Event, entry: Entry, *, matters: bool) -> str:
        campaign = self.member.campaign
        if entry.topic == Topic.NOTES:
            return wording.as_html(campaign, entry, as_text=True) if event.author_id in self._gms else ""
        if matters:
            changes = _changes(entry)
            if changes or entry.facts.get("success") is not False:
                markup = wording.as_html(
                    campaign, replace(entry, facts=entry.facts | {"changes": changes}), as_text=True
                )
                return WORKINGS.sub("", markup) if changes else markup
        fallen = dict(_falls(entry.facts | ({"status": "dead"} if entry.kind == "declare_dead" else {})))
        return render_to_string("sheets/catching_up.html#fallen", {"fallen": fallen.items()}) if fallen else ""

    @cached_property
    def _own(self) -> dict[int, str]:
        return dict(values_of(_played, party_of(self.member).model, self.member.campaign_id, self.member.user_id))

    @cached_property
    def _stash(self) -> list[int]:
        found = rows_where(party_of(self.member).model, campaign_id=self.member.campaign_id, role=[Role.STASH])
        return [stash.pk for stash in found]

    @cached_property
    def _gms(self) -> set[int]:
        return {gm.user_id for gm in rows_where(Member, campaign_id=self.member.campaign_id, is_gm=True)}


def _mentioning(characters: Collection[int], events: list[int]) -> set[int]:
    return {each.event_id for each in rows_where(Mention, event_id=events, character=list(characters), unseen=False)}


def _share_of(facts: dict[str, Any], names: Collection[str]) -> dict[str, Any]:
    """Less what befell others, unless they fell or the deed was the reader's own."""

    def is_kept(part: object) -> bool:
        if not isinstance(part, dict):
            return True
        if "character" in part:
            return part["character"] in names
        return "target" not in part or part["target"] in names or facts.get("actor") in names or any(_falls(part))

    return {name: list(filter(is_kept, fact)) if isinstance(fact, list) else fact for name, fact in facts.items()}


def _changes(entry: Entry) -> list[dict[str, Any]]:
    """Less the numbers of a new item or effect, which are for the sheet, and those that an award has just told."""
    changes = entry.facts.get("changes")
    if entry.kind == "award_xp" or not isinstance(changes, list):
        return []
    return [line for line in changes if isinstance(line, dict) and not line.get("created")]


def _falls(fact: object) -> Iterator[tuple[str, str]]:
    """Whatever wounds logs a `status` beside its `target`."""
    if isinstance(fact, dict):
        if fact.get("status") in FALLEN and isinstance(fact.get("target"), str):
            yield fact["target"], fact["status"]
        fact = list(fact.values())
    if isinstance(fact, list):
        for part in fact:
            yield from _falls(part)


def _icon(entry: Entry) -> str:
    return "hourglass" if entry.kind == "pass" else ICONS.get(Topic(entry.topic), "heart")


def _news(campaign_id: int, reader: Reader, after: int) -> QuerySet[Event, News]:
    events = Event.objects.filter(reader.may_see, Q(topic__in=ICONS) | OTHER_KINDS, campaign_id=campaign_id)
    events = events.filter(undone=False, revised__gt=after).exclude(author_id=reader.user_id)
    return events.order_by("-revised", "-number").values_list("pk", "revised", "author_id")


def _played(model: type[Character], campaign_id: int, user_id: int) -> QuerySet[Any, tuple[int, str]]:
    played = Q(owner=user_id, master=None) | Q(master__owner=user_id)
    return model._default_manager.filter(played, Q(campaign_id=campaign_id, archived=False)).values_list("pk", "name")
