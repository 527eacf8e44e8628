"""Pages and rolls, one at a time."""

from contextlib import ExitStack

from benchmarks.measure import bare_view, medians, ms, report, seconds, serving
from benchmarks.table import SHEETS, Table


def loading(tab, path):
    return lambda: seconds(tab.get, path)


def loading_after(action, tab, path):
    def trial():
        action()
        return seconds(tab.get, path)

    return trial


def run(options):
    for game in SHEETS:
        print(f"{game}:")
        _measure(game, options)


def _measure(game, options):
    with serving() as server, bare_view(server) as bare, ExitStack() as pages:
        table = Table(server, game=game)
        table.fill_log()

        def measure(what, target, trial):
            table.answer_prompts()
            f, took = medians(bare, trial, samples=options.samples)
            report(what, took / f, "F", target=target, detail=f"{ms(took)}, F = {ms(f)}")

        owner, gm = table.players[0], table.gm
        measure("Sheet", 2.5, loading(owner, table.sheet))
        measure("Campaign page", 3, loading(gm, table.page))
        measure("Sheet, first load after a roll", 5, loading_after(table.check, owner, table.sheet))
        measure("Campaign page, first load after a roll", 6, loading_after(table.check, gm, table.page))
        measure("Sheet, first load after a roll that changes HP", 5, loading_after(table.wound, owner, table.sheet))
        measure("Campaign page, the same", 6, loading_after(table.wound, gm, table.page))
        measure(
            "Sheet, first load after an edit of an item", None, loading_after(table.rename_item, owner, table.sheet)
        )
        measure("Campaign page, the same", None, loading_after(table.rename_item, gm, table.page))
        measure("A check, posted and answered", 3.5, lambda: seconds(table.check))
        table.answer_prompts()
        reader = table.watch(gm, pages)
        measure("From posting a roll to another member holding its fragment", 8, lambda: table.share_roll([reader]))
