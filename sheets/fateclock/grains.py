"""Moving the Fate Clock. Its moves leave no `Change`, so that a later grain never blocks an undo."""

from django.db.models import QuerySet

from campaign.models import Event, Topic
from campaign.secrecy import Reader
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
    hero, summoned = bool(actor and actor.is_hero), bool(actor and actor.is_summoned)
    if not clock.grain_falls(hero=hero, by_player=not turn.member.is_gm, rolled=rolled, summoned=summoned):
        return
    grain = clock.drop_grain(turn.campaign.fateclock_scene.clock, house_rules_of(turn.campaign), turn.dice)
    move(turn, grain.clock)
    if strike := grain.strike:
        turn.create(Omen(campaign=turn.campaign, struck=turn.event.number, face=strike.face, fate=strike.fate))
        turn.announce(fate=strike.fate, fate_dice=turn.dice.thrown[-1:])


def take_back(turn: Turn, undone: Event) -> None:
    """Undo an event's move of the clock, unless a strike or a setting that still stands has come since."""
    if (moved := _moved_by(undone)) is None:
        return
    setting = _settings(turn).filter(number__gt=undone.number).last()
    if setting and undone.kind == "set_clock":
        message = gettext_noop("Entry #%(number)s has changed the same thing since. Undo it first.")
        raise Refusal(message, number=setting.number)
    if setting or turn.campaign.omens.filter(struck__gt=undone.number, archived=False).exists():
        return
    if undone.kind == "set_clock":
        moved += sum(_moved_by(event) or 0 for event in _undone_behind(turn, undone))
    move(turn, clock.take_back(turn.campaign.fateclock_scene.clock, moved, house_rules_of(turn.campaign)))


def _moved_by(event: Event) -> int | None:
    moved = Reader(is_gm=True).unveil(event.facts).get("clock")
    return moved["after"] - moved["before"] if moved else None


def _settings(turn: Turn) -> QuerySet[Event]:
    return turn.campaign.events.filter(topic=Topic.TABLE, kind="set_clock", undone=False).order_by("number")


def _undone_behind(turn: Turn, setting: Event) -> QuerySet[Event]:
    """The events whose grains stayed when they were undone, for no other reason than that this setting stood."""
    earlier = _settings(turn).filter(number__lt=setting.number).last()
    strike = turn.campaign.omens.filter(archived=False).last()
    start = max(earlier.number if earlier else 0, strike.struck if strike else 0)
    return turn.campaign.events.filter(
        undone=True, revised__gt=setting.number, number__gt=start, number__lt=setting.number
    )
