"""A move in a fight on the largest map, with 40 tokens: against a check, and its live update against F."""

from functools import partial
from itertools import cycle

from benchmarks import scenery
from benchmarks.measure import bare_view, medians, ms, report, seconds, serving
from benchmarks.pages import updating_after
from benchmarks.table import CHARACTERS, SHEETS, Caller, Table

SIDE = 60
TOKENS = 40


class Skirmish(Table):
    """The first hero walks to and fro through a door, 40 ft each way."""

    def __init__(self, server, game):
        super().__init__(server, players=2, game=game)
        scenery.lay_out(self, SIDE, TOKENS - CHARACTERS, party_at="W23", foes_at="AI35")
        self.rule("place", actor=self.heroes[0], square="Z27")
        if game == "rogues":  # Only there does a fight bear on a move. One round must hold every sample.
            self.rule("edit", actor=self.heroes[0], speed=1_000_000)
            self.rule("initiative")
        self._stops = cycle(["AH23", "Z27"])

    def move(self):
        return self.act("move", actor=self.heroes[0], to=next(self._stops))


def run(options):
    for game in SHEETS:
        print(f"{game}:")
        with serving() as server, bare_view(server, Caller) as bare:
            table = Skirmish(server, game)
            trials = (partial(seconds, action) for action in (table.check_by_api, table.move))
            check, move = medians(*trials, samples=options.samples)
            report("A move", move / check, "×", target=3, detail=f"{ms(move)}, a check {ms(check)}")
            table.answer_prompts()
            for who, tab in [("another player", table.players[1]), ("the GM", table.gm)]:
                update = updating_after(table.move, Caller(tab.visitor), table.page)
                f, took = medians(bare, update, samples=options.samples)
                report(f"Its live update for {who}", took / f, "F", target=3, detail=f"{ms(took)}, F = {ms(f)}")
