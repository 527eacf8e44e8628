"""Fetch a seat at a table, or act as if the table did not exist."""

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.db.models import BigIntegerField
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaign.models import Member

Visitor = AbstractBaseUser | AnonymousUser


def member_or_404(user: Visitor, campaign_id: int) -> Member:
    if campaign_id > BigIntegerField.MAX_BIGINT:  # SQLite can't even be asked about such a foreign key
        raise Http404
    member = get_object_or_404(Member.objects.select_related("campaign"), user_id=user.pk or 0, campaign_id=campaign_id)
    member.user = user  # type: ignore[assignment]  # known already: saves a query
    return member


def gm_or_403(user: Visitor, campaign_id: int) -> Member:
    member = member_or_404(user, campaign_id)
    if not member.is_gm:
        raise PermissionDenied
    return member
