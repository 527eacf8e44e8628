"""Fetch a seat at a table, or act as if the table did not exist."""

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaign.models import Campaign, Member
from campaign.models.lookup import rows_where

Visitor = AbstractBaseUser | AnonymousUser


def member_or_404(user: Visitor, campaign_id: int) -> Member:
    seats = rows_where(Member, user_id=user.pk or 0, campaign_id=campaign_id)
    # Its campaign can be deleted between the two.
    campaigns = rows_where(Campaign, id=campaign_id) if seats else []
    if not campaigns:
        raise Http404
    member = seats[0]
    member.campaign = campaigns[0]
    member.user = user  # type: ignore[assignment]  # known already: saves a query
    return member


def gm_or_403(user: Visitor, campaign_id: int) -> Member:
    member = member_or_404(user, campaign_id)
    if not member.is_gm:
        raise PermissionDenied
    return member
