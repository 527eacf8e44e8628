"""The actions of every table, whatever its game."""

from collections.abc import Mapping
from http import HTTPStatus

from django.utils.translation import gettext as _

from campaign.actions import archive, log, members, settings, watching
from campaign.actions.base import Action
from campaign.errors import Rejected
from campaign.games import Game
from campaign.models import Member

ACTIONS: dict[str, type[Action]] = {
    "undo": log.Undo,
    "reveal": log.Reveal,
    "note": log.Note,
    "leave": members.Leave,
    "remove_player": members.RemovePlayer,
    "set_gm": members.SetGm,
    "renew_invite": members.RenewInvite,
    "share_watch": watching.ShareWatch,
    "edit_campaign": settings.EditCampaign,
    "write_rules": settings.WriteRules,
    "house_rules": settings.SetHouseRules,
    "archive_campaign": archive.ArchiveCampaign,
    "restore_campaign": archive.RestoreCampaign,
}


def actions_of(game: Game) -> Mapping[str, type[Action]]:
    return {**ACTIONS, **game.actions}


def action_named(member: Member, name: str) -> type[Action]:
    action = actions_of(member.campaign.game).get(name)
    if action is None:
        raise Rejected(HTTPStatus.NOT_FOUND, _("This game has no action named “%(name)s”.") % {"name": name})
    return action
