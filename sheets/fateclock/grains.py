"""Moving the Fate Clock. Its moves leave no `Change`, so that a later grain never blocks an undo."""

from campaign.models import Event
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.fateclock import clock
from sheets.fateclock.house_rules import house_rules_of
from sheets.fateclock.models import Character, Omen


def move(turn: Turn, value: int) -> None:
    scene = turn.campaign.fateclock_scene
    turn.note(clock={"before": scene.clock, "after": value})
    turn.write(scene, clock=value)


def drop(turn: Turn, actor: Character | None, *, rolled: bool) -> None:
    """Let a grain fall if one is due. Call it last: a strike's d100 is the event's last die."""
    if not clock.grain_falls(hero=bool(actor and actor.is_hero), by_player=not turn.member.is_gm, rolled=rolled):
        return
    grain = clock.drop_grain(turn.campaign.fateclock_scene.clock, house_rules_of(turn.campaign), turn.dice)
    move(turn, grain.clock)
    if strike := grain.strike:
        turn.create(Omen(campaign=turn.campaign, struck=turn.event.number, face=strike.face, fate=strike.fate))
        turn.note(fate=strike.fate, fate_dice=turn.dice.thrown[-1:])


def take_back(turn: Turn, undone: Event) -> None:
    """Undo an event's move of the clock, unless a strike that still stands has come since."""
    if not (moved := undone.facts.get("clock")):
        return
    if undone.kind == "set_clock":
        _require_latest_setting(undone)
    if not turn.campaign.omens.filter(struck__gt=undone.number, archived=False).exists():
        now = turn.campaign.fateclock_scene.clock
        move(turn, clock.take_back(now, moved["after"] - moved["before"], house_rules_of(turn.campaign)))


def _require_latest_setting(undone: Event) -> None:
    settings = Event.objects.filter(campaign_id=undone.campaign_id, topic=undone.topic, kind=undone.kind, undone=False)
    if later := settings.filter(number__gt=undone.number).order_by("number").last():
        message = gettext_noop("Entry #%(number)s has changed the same thing since. Undo it first.")
        raise Refusal(message, number=later.number)
