"""What keeping the waits adds to a roll, against a server with that work switched off."""

from functools import partial

from benchmarks.measure import medians, ms, report, seconds, serving
from benchmarks.spells import Fight
from benchmarks.table import SHEETS, Table

TARGET = 10
ROLLS = ("A check", "An attack that ends a turn, among 20 foes")


def trials(server, game):
    table, fight = Table(server, players=1, game=game), Fight(server, game)
    if game == "fateclock":
        fight.attack()  # The first of two actions changes no wait.
    return partial(seconds, table.check), partial(fight.timed, fight.attack)


def run(options):
    with serving() as real, serving(DJANGO_SETTINGS_MODULE="benchmarks.without_waits") as plain:
        for game in SHEETS:
            print(f"{game}:")
            for what, *pair in zip(ROLLS, trials(real, game), trials(plain, game), strict=True):
                took, without = medians(*pair, samples=options.samples)
                detail = f"{ms(took)}, without waits {ms(without)}"
                report(what, 100 * (took / without - 1), "%", target=TARGET, detail=detail)
