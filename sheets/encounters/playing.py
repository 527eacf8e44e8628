"""An encounter comes to the table, and its loot to the stash."""

from collections import defaultdict

from campaign.secrecy import gm_only
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from sheets.actions.foes import numbered_names
from sheets.actions.pictures import show_picture
from sheets.actions.stacks import pack_all
from sheets.battlemap.arrivals import lay_out
from sheets.encounters import contents
from sheets.models import Character, Encounter, Role
from sheets.party import C, Party


def start(turn: Turn, party: Party[C], encounter: Encounter) -> None:
    if not encounter.is_waiting:
        raise Refusal(gettext_noop("This encounter has been started already."))
    foes = contents.waiting_foes(party, encounter)
    _bring_on(turn, party, foes)
    lay_out(turn, party, encounter, foes)
    # One with no loot needs no tap of its own to end.
    for earlier in contents.listed(party).filter(stage=Encounter.Stage.STARTED, has_loot=False):
        turn.change(earlier, stage=Encounter.Stage.FINISHED)
    turn.change(encounter, stage=Encounter.Stage.STARTED)
    turn.tell_the_table()
    turn.log("start_encounter", encounter=gm_only(encounter), text=encounter.text, foes=foes)
    show_picture(turn, encounter.picture)


def finish(turn: Turn, party: Party[C], encounter: Encounter) -> None:
    if encounter.is_waiting:
        raise Refusal(gettext_noop("This encounter has not been started yet."))
    chest, stash = contents.chest_of(party, encounter), party.stash
    coins = {name: count for name in chest.coin_fields if (count := getattr(chest, name))}
    items = [{"name": item.name, "quantity": item.quantity} for item in chest.inventory]
    if encounter.is_finished and not (items or coins):
        raise Refusal(gettext_noop("This encounter is finished, and no loot is left in it."))
    turn.leave_unlisted(*pack_all(turn, stash, chest.inventory))
    turn.change(stash, **{name: getattr(stash, name) + count for name, count in coins.items()})
    turn.change(chest, **dict.fromkeys(coins, 0))
    turn.change(encounter, stage=Encounter.Stage.FINISHED)
    turn.leave_unlisted(chest)
    if items or coins:
        turn.log("finish_encounter", encounter=gm_only(encounter), target=stash, items=items)
    else:
        turn.keep_from_players()
        turn.log("finish_encounter", encounter=encounter)


def _bring_on(turn: Turn, party: Party[C], foes: list[C]) -> None:
    """Those who have namesakes at the table are numbered on from them."""
    present: list[Character] = [*party.foes, *party.summoned]
    namesakes: dict[str, list[C]] = defaultdict(list)
    for foe in foes:
        namesakes[foe.kind_name].append(foe)
    for name, alike in namesakes.items():
        is_new = numbered_names(name, 1, present) == [name]
        names = [foe.name for foe in alike] if is_new else numbered_names(name, len(alike), present)
        for foe, numbered in zip(alike, names, strict=True):
            turn.change(foe, role=Role.FOE, name=numbered)
    turn.leave_unlisted(*foes)
    party.model.require_seats(turn.campaign)
