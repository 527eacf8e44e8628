"""The pages of play beside a full library and a hundred encounters, against the same table without them."""

from benchmarks import scenery
from benchmarks.measure import medians, ms, report, serving
from benchmarks.pages import loading_after
from benchmarks.table import SHEETS, Caller, Table

FOES, ITEMS = 3_000, 2_000
ENCOUNTERS = 100
TARGET = 1.1


def run(options):
    for game in SHEETS:
        print(f"{game}:")
        with serving() as server:
            tables = Table(server, game=game), Table(server, "Склеп", game=game)
            scenery.prepare(server, tables[1], foes=FOES, items=ITEMS, encounters=ENCOUNTERS)
            for table in tables:
                table.fill_log()
                table.answer_prompts()
            for what, path in [("Campaign page", "page"), ("Sheet", "sheet")]:
                trials = (
                    loading_after(table.rename_item, Caller(table.gm.visitor), getattr(table, path)) for table in tables
                )
                bare, stocked = medians(*trials, samples=options.samples)
                detail = f"{ms(stocked)} against {ms(bare)}"
                report(f"{what} after an edit, with a full library", stocked / bare, "×", target=TARGET, detail=detail)
