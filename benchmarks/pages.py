"""Pages and rolls, one at a time, at a table with foes, a map and a library."""

from contextlib import ExitStack
from functools import partial

from benchmarks import scenery
from benchmarks.measure import bare_view, medians, ms, report, seconds, serving
from benchmarks.table import CHARACTERS, SHEETS, Caller, Table


def loading(tab, path):
    return lambda: seconds(tab.get, path)


def loading_after(action, tab, path):
    def trial():
        action()
        return seconds(tab.get, path)

    return trial


def updating_after(action, tab, path):
    return lambda: seconds(tab.get, f"{path}?since={action() - 1}")


def furnished(server, table):
    scenery.lay_out(table, side=30, foes=6, party_at="E5", foes_at="Y25")
    scenery.prepare(server, table, foes=100, items=100, encounters=3)
    assert all(each["square"] for each in table.gm.visitor.api(f"campaigns/{table.id}").json["characters"])
    return table


def run(options):
    for game in SHEETS:
        print(f"{game}:")
        with serving() as server:
            table = furnished(server, Table(server, game=game))
            table.fill_log()
            _first_loads(server, table, options)
            _shared_roll(server, table, options)
            _live_updates(server, table, options)


def _first_loads(server, table, options):
    owner, gm = Caller(table.players[0].visitor), Caller(table.gm.visitor)
    with bare_view(server, Caller) as bare:
        measure = partial(_against, bare, table, options)
        for when, action, sheet_target, page_target in [
            ("nothing changed", lambda: None, 1.6, 1.6),
            ("after a check", table.check_by_api, 2.6, 2.6),
            ("after a note", table.note, 2.6, 2.6),
            ("after a wound", table.wound, None, None),
            ("after an edit of one item", table.rename_item, 4.5, 3.5),
        ]:
            measure(f"Sheet, {when}", sheet_target, loading_after(action, owner, table.sheet))
            measure(f"Campaign page, {when}", page_target, loading_after(action, gm, table.page))
        measure("A check through the API", 3, partial(seconds, table.check_by_api))


def _shared_roll(server, table, options):
    table.answer_prompts()  # Before the socket opens, or it would tell of these first.
    with bare_view(server) as bare, ExitStack() as pages:
        trial = partial(table.share_roll, [table.watch(table.gm, pages)])
        _against(bare, table, options, "From posting a roll to another member holding its fragment", 8, trial)


def _live_updates(server, table, options):
    crowd = furnished(server, Table(server, "Толпа", game=table.game, characters=10 * CHARACTERS))
    for change, action in [("a wound", Table.wound), ("an edit of one item", Table.rename_item)]:
        trials = []
        for each in (table, crowd):
            each.answer_prompts()
            trials.append(updating_after(partial(action, each), Caller(each.gm.visitor), each.page))
        few, many = medians(*trials, samples=options.samples)
        what = f"Live update after {change}, ten times the party"
        report(what, many / few, "×", target=3, detail=f"{ms(many)} against {ms(few)}")


def _against(bare, table, options, what, target, trial):
    table.answer_prompts()
    f, took = medians(bare, trial, samples=options.samples)
    report(what, took / f, "F", target=target, detail=f"{ms(took)}, F = {ms(f)}")
