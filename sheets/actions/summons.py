"""Creatures that a spell or a power calls from the bestiary for a time."""

from typing import Any, cast

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.errors import GONE
from campaign.fields import NumberField
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from sheets.actions.creation import create_whole
from sheets.actions.entries import EntryAction
from sheets.actions.foes import copy_foe, numbered_names, without_summons
from sheets.battlemap.arrivals import arrive_beside
from sheets.fields import RowField
from sheets.models import Character, Role, Summonable, Summoning
from sheets.models.summons import MOST_SUMMONED
from sheets.party import C, Party


def summon(turn: Turn, party: Party[C], summoner: C, source: Summoning) -> None:
    """Bring whatever `source` calls, if anything, and name it in the event."""
    if source.summon_id is None:
        return
    # Past `party.find`, which keeps the bestiary from a player: the GM chose this one for them.
    original = party.rows.filter(pk=source.summon_id, role=Role.BESTIARY, archived=False).first()
    if original is None:
        raise Refusal(gettext_noop("What this summons is no longer in the bestiary. The GM can choose another."))
    original.require_seats(turn.campaign, coming=source.summon_count)
    # A number that skipped the hidden would give them away.
    present = [each for each in party.in_play if summoner.hidden or not each.hidden]
    creatures: list[Any] = []
    for name in numbered_names(original.name, source.summon_count, present):
        creature, entries = copy_foe(cast("Summonable", original))
        creature.campaign, creature.name, creature.rounds_left = turn.campaign, name, source.summon_rounds
        _bind(creature, cast("Summonable", summoner))
        # Or one creature would open the way to others, which the GM never gave.
        create_whole(turn, creature, map(without_summons, entries))
        turn.note_another("summoned", {"name": creature, "rounds": creature.veil(creature.rounds_left)})
        creatures.append(creature)
    arrive_beside(turn, party, summoner, creatures)


def _bind(creature: Summonable, summoner: Summonable) -> None:
    creature.summoner, creature.owner_id, creature.hidden = summoner, summoner.player_id, summoner.hidden
    if summoner.is_foe:
        creature.role = Role.FOE
        return
    creature.role, creature.master = Role.HENCHMAN, summoner if summoner.is_hero else summoner.master
    # Its player may read the sheet, but what the bestiary says of it was written for the GM.
    creature.notes = creature.private_notes = ""


def run_down_summons(turn: Turn, party: Party[C], passed: Any) -> None:
    """`passed` is in the game's own measure of time. Call it last, so that those who leave have had their round."""
    for creature in party.summoned:
        if (left := (creature.rounds_left or 0) - creature.rounds_in(passed)) > 0:
            turn.change(creature, rounds_left=left)
        else:
            _send_away(turn, creature)


def dismiss_summons(turn: Turn, party: Party[C], summoner: Character | None = None) -> None:
    """Send away those of one summoner, or all, whatever time they have left."""
    for creature in party.summons_of(summoner) if summoner else party.summoned:
        _send_away(turn, creature)


def _send_away(turn: Turn, creature: Summonable) -> None:
    turn.remove(creature)
    turn.note_another("departed", creature)


class CreatureField(RowField):
    """One of the bestiary, whose sheets are not loaded to list them."""

    def offered(self) -> list[Character]:
        kept = self.action.party.rows.filter(role=Role.BESTIARY, archived=False)
        return list(kept.only("name", "role").order_by("name")) if self.action.member.is_gm else []

    def find(self, pk: int) -> Character:
        creature: Character | None = self.action.party.find(pk)
        if not creature or creature.archived or creature.role != Role.BESTIARY:
            raise ValidationError(_("This one is not in the bestiary."), code=GONE)
        return creature


class SetSummons(EntryAction[C]):
    """A game names the list that its spells are in, by `noun`."""

    kind = "set_summons"
    title = _("Summons")
    about = _(
        "Each cast brings fresh copies from the bestiary. The summoner's player runs them and sees their numbers."
    )
    button = _("Save")
    gm_only = True

    creature = CreatureField(
        label=_("Whom it summons"),
        required=False,
        none=_("nobody"),
        help_text=_("The bestiary is the library's list of foes."),
    )
    count = NumberField(label=_("How many"), min_value=1, max_value=MOST_SUMMONED, initial=1)
    rounds = NumberField(label=_("For how many rounds"), min_value=1, max_value=limits.NUMBER, initial=3)

    def suggestions(self) -> dict[str, Any]:
        if not (self.entry and self.entry.summon_id):
            return {}
        return {"creature": self.entry.summon_id, "count": self.entry.summon_count, "rounds": self.entry.summon_rounds}

    def perform(self, turn: Turn) -> None:
        creature, count, rounds = (self.cleaned_data[name] for name in ("creature", "count", "rounds"))
        if creature and not self.entry.can_summon:
            raise Refusal(gettext_noop("“%(name)s” holds no spell, so it can't summon."), name=self.entry.name)
        turn.change(self.entry, summon=creature, summon_count=count, summon_rounds=rounds)
        turn.leave_unlisted(self.entry)
        self.log(turn, self.entry)
        turn.note(creature=creature and creature.name, count=count, rounds=rounds)
