"""The map as SVG, in three layers that change ever more often: the ground, the tokens' faces, and where they stand."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from html import escape
from math import ceil
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaign.live.touched import FIGURES, version_of
from campaign.pages import fragments
from rules.grid import Grid, Square
from sheets.models import Character, Token
from sheets.party import Party

# The length of a full bar of health in `face.html`.
BAR = 24


class Faces(NamedTuple):
    """The tokens of all whom a member may see, on the map or not."""

    symbols: SafeString
    # By character id, from the lowest token to the highest: its name and its state, escaped.
    labels: dict[int, tuple[str, str]]


def lines(grid: Grid) -> str:
    upright = (f"M{column} 0V{grid.height}" for column in range(grid.width + 1))
    level = (f"M0 {row}H{grid.width}" for row in range(grid.height + 1))
    return "".join([*upright, *level])


def area(squares: Collection[Square]) -> str:
    """One path, with a rectangle for each run of squares in a row."""
    runs = []
    for column, row in sorted(squares):
        if (column - 1, row) not in squares:
            length = 1
            while (column + length, row) in squares:
                length += 1
            runs.append(f"M{column} {row}h{length}v1h-{length}z")
    return "".join(runs)


def route(squares: Iterable[Square]) -> str:
    return "M" + " ".join(f"{column}.5 {row}.5" for column, row in squares)


def faces(party: Party[Character], characters: Sequence[Character], kept: fragments.Parts) -> Faces:
    """The fallen lie under the rest. A change to a character redraws its own face."""
    ordered = sorted(characters, key=lambda each: (not each.is_dead, not each.hidden))
    keys = {
        each: ("face", each.pk, version_of(party.campaign, each.pk), is_waited_for(party, each)) for each in ordered
    }
    stale = [each for each, key in keys.items() if key not in kept.earlier]
    party.load_lists(stale, ["effects"])
    symbols = "".join(kept.get(key, partial(_face, party, each)) for each, key in keys.items())
    labels = {
        each.pk: (escape(each.name), kept.get((*key, "state"), partial(_state, party, each)))
        for each, key in keys.items()
    }
    return Faces(SafeString(symbols), labels)


def table_faces(party: Party[Character]) -> Faces:
    def draw() -> Faces:
        with fragments.parts(party.member, "faces") as kept:
            return faces(party, party.visible, kept)

    return fragments.latest(party.member, "faces", version_of(party.campaign, FIGURES), draw)


def standing(tokens: Iterable[Token], seen: Faces) -> SafeString:
    """Only a token with a face is drawn, which leaves out the hidden. Every move redraws this, so it is no template."""
    placed = {token.character: token for token in tokens if token.square}
    uses = (
        f'<use href="#face-{pk}" x="{token.at.column}" y="{token.at.row}" width="1" height="1" '
        f'role="img" aria-label="{name}, {token.at}{state}"/>'
        for pk, (name, state) in seen.labels.items()
        if (token := placed.get(pk))
    )
    return SafeString(f'<svg id="region">{"".join(uses)}</svg>')


def is_waited_for(party: Party[Character], character: Character) -> bool:
    return bool(party.scene.in_fight) and character.is_in_play and character.is_yet_to_act


def state_of(party: Party[Character], character: Character) -> list[str]:
    """What a token's marks say, in words."""
    statuses = {"dead": _("dead"), "unconscious": _("unconscious"), "dying": _("dying")}
    hp, most = _health(character)
    words = [
        f"{character.hp_name} {hp}/{most}" if character.is_open_to(party.member) else "",
        statuses.get(character.status, ""),
        _("hidden") if character.hidden else "",
        *(effect.name for effect in character.evident_effects),
        _("yet to act") if is_waited_for(party, character) else "",
    ]
    return [word for word in words if word]


def _state(party: Party[Character], character: Character) -> str:
    return escape("".join(f", {word}" for word in state_of(party, character)))


def _health(character: Character) -> tuple[int, int]:
    return character.hp, character.hp_max  # type: ignore[attr-defined]  # each game adds them


def _face(party: Party[Character], character: Character) -> str:
    context = {"character": character, "is_waited_for": is_waited_for(party, character)}
    hp, most = _health(character)
    if character.is_open_to(party.member) and hp < most:
        context |= {"is_wounded": True, "health": ceil(BAR * hp / most) if hp > 0 else 0}
    return render_to_string("battlemap/face.html", context)
