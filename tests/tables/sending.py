"""Tables sent through the API."""

from tests.api.caller import Caller

FOES = [
    ["Имя", "КХ", "КД", "Урон", "Мораль", "Повадки"],
    ["Болотник", "3+2", "13 (11)", "2к4 хвост", 8, "Тянет на дно; молчит"],
    ["Ёж", "½", 12, "d2", 4, ""],
]


def text(rows, separator="\t"):
    quoted = ([f'"{cell}"' if separator in str(cell) else str(cell) for cell in row] for row in rows)
    return "".join(separator.join(row) + "\n" for row in quoted)


def send(table, data, kind="foes", query="", by="gm", **headers):
    client = Caller(table.users[by], table.campaign).client
    url = f"/api/v1/campaigns/{table.campaign.pk}/library/{kind}?{query}"
    return client.post(url, data, content_type="application/octet-stream", headers=headers)


def read(table, data, kind="foes"):
    answer = send(table, data, kind, "preview=1")
    assert answer.status_code == 200, answer.json()
    return answer.json()


def library(table, kind="foes"):
    client = Caller(table.users["gm"], table.campaign).client
    return client.get(f"/api/v1/campaigns/{table.campaign.pk}/library/{kind}").json()["entries"]


def without_ids(value):
    if isinstance(value, dict):
        return {name: without_ids(part) for name, part in value.items() if name not in ("id", "url", "holder", "owner")}
    return [without_ids(part) for part in value] if isinstance(value, list) else value
