"""Which entries of the log make up a character's turn, or a round."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet

from campaign.models import Change, Event, Member, Mention, Topic
from campaign.secrecy import ANYONE
from sheets.models import Character
from sheets.party import Party

# Bookkeeping tells no story. An undone roll stays, marked, or a post could leave out a bad one.
NO_STORY = (
    Q(topic__in=[Topic.SHEETS, Topic.TEXT])
    | (Q(topic=Topic.TABLE) & ~Q(kind="rest"))
    | Q(kind__in=["edit_item", "move_item"])
    | Q(undone=True, dice=[])
)
# Fitting a character out. A post has these only if its writer ticks them, or if dice were rolled.
SET_UP_KINDS = (
    *("add_item", "remove_item", "join_items", "add_coins", "buy"),
    *("add_entry", "edit_entry", "remove_entry", "add_effect", "edit_effect", "remove_effect"),
)
SET_UP = Q(kind__in=SET_UP_KINDS, dice=[])


def is_set_up(event: Event) -> bool:
    return event.kind in SET_UP_KINDS and not event.dice


class EventRange(NamedTuple):
    """The entries numbered above `after`, up to and with `until`."""

    after: int
    until: int


def story(party: Party[Character], numbers: EventRange) -> QuerySet[Event]:
    return ANYONE.events(party.campaign).filter(number__gt=numbers.after, number__lte=numbers.until).exclude(NO_STORY)


def turn(party: Party[Character], character: Character, numbers: EventRange) -> QuerySet[Event]:
    """What it and its summons did in the range, or did earlier in secret and the GM revealed in the range."""
    revealed = _revealed(party, numbers)
    is_new = Q(number__gt=numbers.after, number__lte=numbers.until) | Q(number__in=revealed)
    acted = Mention.objects.filter(is_new, campaign=party.campaign, character__in=_actors(character), acted=True)
    its_own = Q(number__in=acted.values("number"))
    if character == sole_hero(party):
        its_own |= Q(kind="roll", author_id=party.member.user_id, mentions=None)
    return ANYONE.events(party.campaign).filter(is_new, its_own, imported=False).exclude(NO_STORY).distinct()


def _actors(character: Character) -> list[int]:
    """A summoned creature that has left has no turn of its own to copy."""
    if not character.has_summons:
        return [character.pk]
    summoned = type(character)._default_manager.filter(Q(summoner=character))
    return [character.pk, *summoned.values_list("pk", flat=True)]


def _revealed(party: Party[Character], numbers: EventRange) -> list[int]:
    reveals = party.campaign.events.filter(topic=Topic.TABLE, kind="reveal", undone=False, imported=False)
    reveals = reveals.filter(number__gt=numbers.after, number__lte=numbers.until)
    return [facts["event"] for facts in reveals.values_list("facts", flat=True)]


def sole_hero(party: Party[Character]) -> Character | None:
    """Whose a player's roll is when it names nobody, as one from the campaign page does."""
    return party.own_heroes[0] if len(party.own_heroes) == 1 and not party.member.is_gm else None


def last_copied(member: Member, character: Character) -> EventRange:
    return EventRange(*member.copied.get(str(character.pk), (0, 0)))


@transaction.atomic
def mark_copied(member: Member, character: Character, numbers: EventRange) -> None:
    """The mark only moves on, so that copying an old turn again loses nothing."""
    member = Member.objects.select_for_update().get(pk=member.pk)
    if numbers.until > last_copied(member, character).until:
        member.copied[str(character.pk)] = numbers
        member.save(update_fields=["copied"])


def latest_round(party: Party[Character]) -> tuple[int, EventRange]:
    """Its number, 0 outside a fight, and its entries. One that has only just begun gives way to the one before."""
    scene, now = party.scene, party.campaign.version
    changes = Change.objects.filter(model=scene._meta.label_lower, row=scene.pk, event__undone=False)
    changes = changes.filter(field__in=scene.round_fields).exclude(event__kind="undo")
    openings = changes.order_by("-event__number").values_list("event__number", flat=True).distinct()
    latest, earlier, *_ = *openings[:2], 1, 1
    if story(party, EventRange(latest, now)).exists():
        return scene.round, EventRange(latest - 1, now)
    ended = changes.filter(event__number=latest, field="round").values_list("before", flat=True).first()
    return scene.round if ended is None else ended, EventRange(earlier - 1, now)
