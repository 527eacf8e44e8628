"""Importing a table of foes into the library, while another table plays."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from benchmarks.measure import ms, report, seconds, serving
from benchmarks.table import Table

PAUSE = 0.05


def run(options):
    with serving() as server, ThreadPoolExecutor(1) as pool:
        neighbour = Table(server, "Соседи", players=1, characters=1)
        alone = median(seconds(neighbour.check) for _ in range(50))
        importer(server, "Разминка", 50)()
        few, many = (importer(server, f"Строк {rows}", rows)() for rows in (500, 5_000))
        report("Importing 5,000 rows, against 500", many / few, "×", target=12, detail=f"{ms(many)} and {ms(few)}")

        importing, rolls = pool.submit(importer(server, "Рядом", 5_000)), []
        while not importing.done():
            rolls.append(seconds(neighbour.check))
            time.sleep(PAUSE)
        importing.result()
        detail = f"{ms(median(rolls))}, at worst {ms(max(rolls))}, alone {ms(alone)}"
        report("A roll at another table meanwhile, against alone", median(rolls) / alone, "×", target=10, detail=detail)


def importer(server, name, rows):
    """A function that imports into a new campaign, and says how many seconds that took."""
    gm = server.visitor(name)
    url = f"/api/v1/campaigns/{gm.api('campaigns', {'name': name, 'game': 'rogues'}).json['id']}/library/foes"
    lines = (f"Тварь {n};{n % 9 + 1}+1;{11 + n % 7} (11);{n % 3 + 1}к6 укус;8;Боится огня\n" for n in range(rows))
    table = ("Имя;КХ;КД;Урон;Мораль;Особое\n" + "".join(lines)).encode()

    def timed():
        start = time.perf_counter()
        answer = gm.request("POST", url, table, {"Authorization": f"Bearer {gm.account.token}"})
        taken = time.perf_counter() - start
        assert answer.status == 201, answer.text
        return taken

    return timed
