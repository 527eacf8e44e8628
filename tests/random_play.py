"""A seeded player who knows no game: it fills in whatever fields an action's form has."""

from contextlib import suppress
from random import Random
from unittest.mock import patch

from django import forms

from campaign.actions import actions_of
from campaign.actions.base import takes_list
from campaign.errors import Rejected
from campaign.fields import FormulaField, StoredFormulaField
from campaign.models import Event
from rules.errors import Refusal
from sheets.battlemap.fields import SquareField, SquaresField
from sheets.fields import AmountField, EntryField, RowField

# These would end the game, or take the cast's rights away.
NEVER = {"leave", "remove_player", "set_gm", "archive_campaign", "restore_campaign"}
TEXTS = ('Ёжик "Д\'Арк" ★', "Факел", "Гоблин ×2", "=1+1", "[/b] <b>@everyone", "a\\b; c, d", "🎲 Её черёд")
FORMULAS = ("d6", "2d4+1", "1d20-2", "3d6*2", "4d6kh3")
NUMBERS = (-1, 0, 1, 1, 1, 2, 2, 3, 5, 8, 12, 29, 1000)
SQUARES = ("A1", "B1", "a2", "В2", "C4", "D5", "E4", "E5", "H7")
TRIES = 4


class RandomPlayer:
    def __init__(self, table, seed, without=()):
        self.table = table
        self.random = Random(seed)
        self.played = set()
        self.actions = {
            name: action for name, action in actions_of(table.campaign.game).items() if name not in {*NEVER, *without}
        }

    def seat_the_sample(self):
        """Start from the game's sample party, with a hero for each player."""
        with self._seeded_dice():
            self.table.campaign.game.sample(self.table.member())
        for hero, name in zip(self.table.party().heroes, ("player", "other"), strict=False):
            self.table.do("reassign", actor=hero, player=self.table.users[name])
        return self

    def play(self, rounds=1):
        return list(self.turns(rounds))

    def turns(self, rounds=1):
        """Try every action a few times a round, in random order. Yields the events of those that the rules allowed."""
        names = [name for _round in range(rounds) for name in self.random.sample(list(self.actions), len(self.actions))]
        with self._seeded_dice():
            yield from filter(None, map(self._attempt, names))

    def _seeded_dice(self):
        return patch("campaign.turn.fair_die", lambda sides: self.random.randint(1, sides))

    def _attempt(self, name):
        for _try in range(TRIES):
            by = "gm" if self.actions[name].gm_only else self.random.choice(["gm", "gm", "player", "other"])
            with suppress(Rejected):
                event = self.table.do(name, by=by, **self._fields(self.actions[name], self.table.member(by)))
                self.played.add(name)
                return event
        return None

    def _fields(self, action, member):
        """The actor first and then what it uses, since what the other fields offer depends on them."""
        chosen = {}
        for step in range(3):
            form = action(member, chosen)
            with suppress(Refusal, Rejected):
                form.full_clean()
            eagerness = min(0.4, 2 / len(form.fields))
            aim = "targets" if "targets" in form.fields and self.random.random() < 0.5 else "target"
            for name, field in form.fields.items():
                is_wanted = (field.required and field.initial is None) or name in (
                    "actor",
                    aim,
                    "creature",
                    "to",
                    "square",
                )
                its_step = 0 if name == "actor" else 1 if isinstance(field, EntryField) else 2
                if its_step == step and (is_wanted or self.random.random() < eagerness):
                    chosen |= self._pick(name, field)
        return chosen

    def _pick(self, name, field):
        if not (options := self._options(name, field)):
            return {}
        if takes_list(field):
            return {name: self.random.sample(options, self.random.randint(1, min(3, len(options))))}
        return {name: self.random.choice(options)}

    def _options(self, name, field):
        if name == "event":
            log = Event.objects.filter(campaign=self.table.campaign).order_by("-number")
            return list(log.values_list("number", flat=True)[:12])
        if name == "actor" and (equipped := [each.pk for each in field.offered() if has_entries(each, field.action)]):
            return equipped
        if isinstance(field, RowField):
            return [row.pk for row in field.offered()]
        if isinstance(field, forms.ChoiceField):
            return [str(value) for value, _label in flat(field.choices) if value != ""]
        for kinds, options in (
            (forms.JSONField, ()),
            (SquareField | SquaresField, SQUARES),
            (AmountField, (*FORMULAS, 1, 3, 20)),
            (FormulaField | StoredFormulaField, FORMULAS),
            (forms.BooleanField, (True, False)),
            (forms.IntegerField, NUMBERS),
            (forms.CharField, TEXTS),
        ):
            if isinstance(field, kinds):
                return options
        return ()


def has_entries(character, form):
    """Whether it has what the action needs, such as a book to cast from."""
    needed = [field for field in form.fields.values() if isinstance(field, EntryField) and field.required]
    return all(any(map(field.where, character.entries(field.of))) for field in needed)


def flat(choices):
    for value, label in choices:
        yield from label if isinstance(label, list | tuple) else [(value, label)]
