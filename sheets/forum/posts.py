"""What each kind of post is made of. A game words its own parts in `<key>/forum.html` and `<key>/paper.html`."""

from dataclasses import dataclass, replace
from typing import Any

from django.db.models import QuerySet
from django.template.loader import render_to_string

from campaign.log import wording
from campaign.models import Audience, Event, Topic
from campaign.secrecy import ANYONE
from sheets.battlemap import posting
from sheets.forum.formats import Block
from sheets.models import Character
from sheets.party import Party

MOST_ENTRIES = 100


def latest(events: QuerySet[Event]) -> tuple[list[Event], int]:
    """As many as a post holds, oldest first, and the number of the earlier ones."""
    found = list(events.order_by("-number")[:MOST_ENTRIES])
    return found[::-1], events.count() - MOST_ENTRIES if len(found) == MOST_ENTRIES else 0


@dataclass(frozen=True)
class Composer:
    party: Party[Character]
    origin: str

    def entry(self, event: Event) -> Block:
        entry = ANYONE.read(event)
        # A summoned creature is a copy, whatever dice its spell threw.
        are_numbers_rolled = entry.dice and "summoned" not in entry.facts
        if not are_numbers_rolled and isinstance(changes := entry.facts.get("changes"), list):
            # The numbers of a new item or follower are for the sheet, unless they were rolled.
            entry.facts["changes"] = [line for line in changes if isinstance(line, dict) and not line.get("created")]
        link = "" if entry.topic == Topic.NOTES else f"{self.origin}{entry.url}"
        picture = ""
        if entry.picture and entry.audience == Audience.ALL and not self.party.campaign.private_links:
            picture = f"{self.origin}{entry.picture_url}"
            del entry.facts["picture"]  # The forum shows the picture itself, in place of the word.
        return Block(wording.as_html(self.party.campaign, entry, as_text=True), link, entry.number, picture=picture)

    def line(self, event: Event) -> Block:
        """Only a note, which is prose, keeps its paragraphs."""
        return replace(self.entry(event), is_line=event.topic != Topic.NOTES)

    def entries(self, events: QuerySet[Event]) -> list[Block]:
        """The latest of them in order, and a word about any that are left out."""
        shown, count = latest(events)
        blocks = [self.line(event) for event in shown]
        if count:
            blocks.insert(0, Block(self._draw("sheets/forum/parts.html#left-out", count=count)))
        return blocks

    def status(self, character: Character | None) -> list[Block]:
        if character is None or not character.is_public:
            return []
        return [Block(self._draw(f"{self._game}/forum.html#status", character=character), is_exact=True)]

    def round_heading(self, number: int) -> Block:
        return Block(self._draw("sheets/forum/parts.html#round", round=number))

    def state(self) -> list[Block]:
        party = self.party
        allies = [each for each in party.allies if each.is_public]
        foes = sorted(
            (each for each in party.foes if not each.hidden), key=lambda foe: (foe.status != "ok", foe.status)
        )
        party.load_lists(allies, party.table_lists)
        return [
            Block(self._draw(f"{self._game}/forum.html#party", allies=allies, scene=party.scene)),
            Block(self._draw("sheets/forum/parts.html#foes", foes=foes)),
        ]

    def map(self) -> list[Block]:
        """A forum's page is not signed in here, so a picture for members alone goes as a link."""
        if self.party.board is None:
            return []
        path = posting.address(self.party.board)
        if path and not self.party.campaign.private_links:
            return [Block("", picture=self.origin + path)]
        return [Block(self._draw("sheets/forum/parts.html#map", url=path and self.origin + path))]

    def sheet(self, character: Character) -> list[Block]:
        markup = self._draw(f"{self._game}/paper.html", character=character, party=self.party, as_text=True)
        return [Block(section, is_read_back=True) for section in markup.split("</section>")]

    @property
    def _game(self) -> str:
        return self.party.campaign.game_key

    def _draw(self, template: str, **context: Any) -> str:
        return render_to_string(template, {"campaign": self.party.campaign, **context})
