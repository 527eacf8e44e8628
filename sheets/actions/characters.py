"""Changing a character, handing it to a player, and putting it away."""

from typing import Any, ClassVar

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaign.actions.editing import EditRow, row_fields
from campaign.actions.members import MemberField
from campaign.errors import forbidden
from campaign.models import Change, Row, Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from sheets.actions.base import CharacterAction, keep_if_veiled
from sheets.actions.creation import master_field, require_seat, role_field
from sheets.actions.fallen import is_self_help_barred, no_self_help
from sheets.actions.summons import dismiss_summons
from sheets.battlemap.arrivals import step_aside
from sheets.fields import CharacterField
from sheets.models import Role
from sheets.models.character import HOLDERS, PREPARED
from sheets.party import C

NOTES = {"notes", "private_notes", "gm_notes"}
SERVICE = {"role", "master"}
PUTTING_AWAY = ("archive", "clear_dead")


class Edit(CharacterAction[C], EditRow):
    title = _("Change the sheet")
    button = _("Save")
    topic = Topic.SHEETS
    tallies: ClassVar[tuple[str, ...]] = ("hp", "xp")

    actor = CharacterField(own=True, also=[Role.STASH, Role.BESTIARY, *PREPARED], label=_("Character"))

    def set_up(self) -> None:
        model = self.party.model
        self.add_columns({**row_fields(model), "role": role_field(model), "master": master_field()})

    @property
    def row(self) -> C | None:
        return self.holder

    @property
    def values(self) -> dict[str, Any]:
        values = super().values
        # A follower who becomes a hero or a foe follows nobody.
        leaves_service = values.get("role") in (Role.PC, Role.FOE) and self.row and self.row.master_id
        return {"master": None} | values if leaves_service else values

    def gm_fields(self, row: Row) -> tuple[str, ...]:
        fields = {*row.gm_fields, *(["hp"] if self.character.is_dead else [])}
        return tuple(fields - {"xp"} if self.campaign.rules["players_track_xp"] else fields)

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        values, actor = self.values, self.character
        if not actor.is_in_play and ("role" in values or (actor.role in HOLDERS and "hidden" in values)):
            self.add_error(None, _("The stash and the bestiary stay what they are."))
        elif actor.is_summoned and any(values[name] != getattr(actor, name) for name in SERVICE & values.keys()):
            self.add_error(None, _("A summoned creature stays with its summoner until it leaves."))
        elif "master" in values and not values["master"] and actor.master and not self.member.is_gm:
            raise forbidden(str(_("Only the GM can leave a follower without a master.")))

    def never_shown(self) -> set[str]:
        return NOTES if self._can_choose_master else {*NOTES, "master"}

    @property
    def _can_choose_master(self) -> bool:
        """A list that lacks the present master would drop them unasked."""
        master = self.row and self.row.master
        return not master or (not master.archived and master.is_visible_to(self.member))

    def omitted(self) -> set[str]:
        aside = set() if not self.row or self.row.is_in_play else {"role", "hidden"}
        if self.row and self.row.is_summoned:
            aside = SERVICE
        is_follower = self.cleaned_data.get("role") in (Role.HENCHMAN, Role.PROPERTY) or (
            self.row and self.row.is_follower
        )
        return super().omitted() | self.never_shown() | aside | (set() if is_follower else {"master"})

    @property
    def helps_the_fallen(self) -> bool:
        return self.character.status != "ok" and "hp" in self.values and self.values["hp"] > self.current("hp")

    def perform(self, turn: Turn) -> None:
        actor, edited = self.character, self.edited(self.character)
        if self.helps_the_fallen and is_self_help_barred(self.party):
            raise no_self_help(actor.name)
        keep_if_veiled(turn, actor, edited)
        joins = (edited.role, edited.master_id, edited.is_dead) != (actor.role, actor.master_id, actor.is_dead)
        if joins and not edited.is_dead:
            with turn.limit():
                edited.require_may_follow()
        turn.log("edit", actor=actor, **({"master": edited.master} if "master" in self.values else {}))
        if actor.master and not edited.master:
            turn.change(actor, owner_id=actor.player_id)
        was_unnoticed = actor.hidden or actor.is_dead
        self.save(turn, actor)
        if was_unnoticed:
            step_aside(turn, self.party, [actor])
        self.fold_if_text(turn, actor)


class Reassign(CharacterAction[C]):
    title = _("Who plays this character?")
    gm_only = True
    choose = "player"

    def set_up(self) -> None:
        self.fields["player"] = MemberField(self.campaign.pk)

    def perform(self, turn: Turn) -> None:
        if self.character.master:
            raise Refusal(gettext_noop("A follower is run by whoever plays its master."))
        player = self.cleaned_data["player"]
        turn.change(self.character, owner_id=player.user_id)
        keep_if_veiled(turn, self.character)
        turn.log("reassign", actor=self.character, player=str(player))


class Archive(CharacterAction[C]):
    title = _("Take this character off the table?")
    about = _("The sheet and its history stay, and it can be brought back.")
    button = _("Take off the table")
    topic = Topic.SHEETS

    actor = CharacterField(own=True, also=[Role.BESTIARY, Role.WAITING], label=_("Character"))

    def perform(self, turn: Turn) -> None:
        turn.remove(self.character)
        dismiss_summons(turn, self.party, self.character)
        keep_if_veiled(turn, self.character)
        turn.log("archive", actor=self.character)


class Restore(CharacterAction[C]):
    title = _("Bring this character back?")
    topic = Topic.SHEETS

    actor = CharacterField(own=True, removed=True, label=_("Character"))

    def perform(self, turn: Turn) -> None:
        if self.character.is_summoned:
            raise Refusal(gettext_noop("A summoned creature that has left can only be summoned anew."))
        self._require_only_put_away()
        require_seat(turn, self.character)
        self.character.require_few_timed(self.member)
        turn.change(self.character, archived=False)
        try:
            self.character.clean()
        except ValidationError as error:
            raise Refusal(gettext_noop("It can't come back as it was. %(why)s"), why=error.messages[0]) from error
        step_aside(turn, self.party, [self.character])
        keep_if_veiled(turn, self.character)
        turn.log("restore", actor=self.character)

    def _require_only_put_away(self) -> None:
        """One that was unmade or consumed is removed too, but would come back without what went with it."""
        flips = Change.objects.filter(model=self.character._meta.label_lower, row=self.character.pk, field="archived")
        events = [flip.event for flip in flips.exclude(event__kind="undo").select_related("event").order_by("pk")]
        standing = [event.kind for event in events if not event.undone]
        if events and not (standing and standing[-1] in PUTTING_AWAY):
            raise Refusal(gettext_noop("This one was not just taken off the table, and is gone for good."))
