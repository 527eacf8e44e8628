"""Copying a part of the library from another campaign of the same GM and game."""

from collections.abc import Iterator, Mapping
from http import HTTPStatus
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.access import Visitor
from campaign.errors import Rejected, forbidden
from campaign.facts import fold
from campaign.fields import NumberField, TextField
from campaign.models import Event, Member
from campaign.play import Played
from sheets.actions.foes import copy_foe, fresh_copy, without_summons
from sheets.library import staging, stock
from sheets.library.sections import Section
from sheets.models import Portrait
from sheets.party import Party
from sheets.views import party_of


class CopyForm(forms.Form):
    source = NumberField(min_value=1)
    search = TextField(label=_("Only those whose name has"), required=False, max_length=limits.NAME)


def sources(member: Member) -> QuerySet[Member]:
    """The user's seats as a GM at other tables of this game."""
    seats = Member.objects.filter(user_id=member.user_id, is_gm=True, campaign__game_key=member.campaign.game_key)
    return seats.filter(campaign__discard_at=None).exclude(pk=member.pk).select_related("campaign")


def copy(user: Visitor, party: Party[Any], section: Section, asked: Mapping[str, Any], key: str = "") -> Played:
    """`asked` is what `CopyForm` cleaned. A name that is here already is left out, so copying twice doubles nothing."""
    if not party.member.is_gm:
        raise forbidden(gettext("Only the GM can do this."))
    if not (seat := sources(party.member).filter(campaign_id=asked["source"]).first()):
        raise Rejected(HTTPStatus.NOT_FOUND, gettext("You are the GM of no such campaign of this game."))
    source = party_of(seat)
    present = {fold(name) for name in stock.rows(party, section).values_list("name", flat=True)}
    theirs = stock.rows(source, section)
    found = stock.in_order(theirs, sorted(stock.search(theirs, asked["search"])))
    new = [row for row in found if fold(row.name) not in present]
    if not new and not (key and Event.objects.filter(author_id=user.pk, key=key).exists()):
        raise Rejected(HTTPStatus.CONFLICT, gettext("That library has nothing to copy that is not here already."))
    fingerprint = f"{section.key} {asked['source']} {asked['search']}"
    if section.list_name:
        return staging.add(
            user, party, entries=[without_summons(fresh_copy(entry)) for entry in new], key=key, fingerprint=fingerprint
        )
    source.load_lists(new, source.model.lists)
    portraits = _portraits(source, {foe.portrait for foe in new} - {""})
    foes = [(twin, [without_summons(entry) for entry in entries]) for twin, entries in map(copy_foe, new)]
    return staging.add(user, party, foes=foes, portraits=portraits, key=key, fingerprint=fingerprint)


def _portraits(source: Party[Any], digests: set[str]) -> Iterator[bytes]:
    for digest in digests:
        yield bytes(Portrait.objects.get(campaign=source.campaign, digest=digest).picture)
