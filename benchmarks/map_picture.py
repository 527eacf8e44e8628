"""The forum's picture of a map of 60 by 60 with 40 tokens: its first opening, which draws it, and a later one."""

from statistics import median
from urllib.parse import urlsplit

from benchmarks.measure import report, seconds, serving

SIDE = 60
HEROES, FOES = 8, 32
PICTURES = 7
WALLS = [f"{column}{row}" for column in ("M", "Z", "AM") for row in range(1, SIDE + 1) if row % 6]


def run(options):
    with serving() as server:
        gm = server.visitor("Мастер")
        campaign = f"campaigns/{gm.api('campaigns', {'name': 'Склеп', 'game': 'rogues'}).json['id']}"

        def post(path, **body):
            answer = gm.api(f"{campaign}/{path}", body)
            assert answer.status == 201, answer.text
            return answer.json

        def fetch(path):
            answer = gm.get(path)
            assert answer.status == 200, answer.status
            return answer.body

        post("actions/set_map", width=SIDE, height=SIDE, walls=WALLS)
        for n in range(HEROES + FOES):
            sheet = {"name": f"Плут {n}"} if n < HEROES else {"name": f"Скелет {n}", "role": "foe"}
            actor = post("characters", **sheet)["id"]
            post("actions/place", actor=actor, square=f"{'DHQU'[n % 4]}{n + 1}")
        first, later = [], []
        for row in range(1, PICTURES + 1):
            post("actions/place", actor=actor, square=f"A{row}")
            path = urlsplit(gm.api(campaign).json["map"]["image"]).path
            first.append(seconds(fetch, path))
            later.append(seconds(fetch, path))
        detail = f"{len(fetch(path)) // 1024} KB, with no background"
        report("The map's picture, drawn on its first opening", median(first) * 1000, "ms", detail=detail)
        report("The same, opened again", median(later) * 1000, "ms")
