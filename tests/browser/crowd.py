"""A game's sample campaign, filled until its pages have everything to show, under awkward names."""

from dataclasses import dataclass
from itertools import count

from tests.browser.people import People
from tests.browser.stage import SWORD

LONG_NAME = "Ярополк Святославович Длинноименный-Задунайский Третий, Гроза Всех Окрестных Трактиров и Мельниц"
_serial = count(1)


@dataclass
class Crowd:
    game: str
    gm: str
    player: str
    table: str
    sheets: list[str]
    own_sheet: str
    encounter: str
    roll: str
    invite: str
    watch: str


def gather(browser, server, game):
    serial = next(_serial)
    gm_name, player_name = f"Visitor {serial} of {game}", f"Player {serial} of {game}"
    gm, player = server.visitor(gm_name), server.visitor(player_name)
    campaign = _sample(browser, server, game, gm_name)
    path, table = f"campaigns/{campaign}", f"/campaigns/{campaign}/"

    def do(action, by=gm, **fields):
        answer = by.api(f"{path}/actions/{action}", fields)
        assert answer.status == 201, answer.text
        return answer.json

    state = gm.api(path).json
    hero, other = state["characters"][:2]
    foe = next(each for each in state["characters"] if each["role"] == "foe")
    player.api(f"invites/{state['invite']}", {})
    own = player.api(f"{path}/characters", {"name": "Лада", "items": [SWORD], **_mage(game)}).json
    ability = {"ability" if game == "rogues" else "stat": "wisdom"}
    do("create", name="Паж", role="henchman", master=own["id"], items=[SWORD])
    do("edit", actor=hero["id"], name=LONG_NAME)
    do("add_foes", name="Болотный гоблин-переросток ×20")
    do("add_item", actor=hero["id"], name=LONG_NAME, quantity=1000, force=True)
    do("request", targets=[hero["id"], own["id"]], reason=LONG_NAME, **ability)
    do("check", actor=hero["id"], secret=True, dice=[20], **ability)
    roll = do("roll", formula="2d6+1")["url"]
    do("share_watch", on=True)
    _stock_library(do, game)
    # Another campaign of the game is what the library can be copied from.
    gm.api("campaigns", {"name": LONG_NAME[:60], "game": game})
    do("add_encounter", name=LONG_NAME, text="Пахнет тленом.", gm_notes="Под плитой яма.")
    do("add_encounter", name="Склеп")
    room = gm.api(path).json["encounters"][0]
    _furnish(do, room["id"], room["loot"]["id"])
    for action, fields in _troubles(game, hero["id"], other["id"]):
        do(action, **fields)
    do("apply_effect", targets=[own["id"]], effect="poison")
    do("damage", target=own["id"], amount=1)
    return Crowd(
        game=game,
        gm=gm_name,
        player=player_name,
        table=table,
        sheets=[each["url"] for each in (hero, other, foe)],
        own_sheet=own["url"],
        encounter=f"{table}encounters/{room['id']}/",
        roll=roll,
        invite=f"/invite/{state['invite']}/",
        watch=gm.api(path).json["watch_url"],
    )


def _sample(browser, server, game, name):
    people = People(browser, server)
    page = people.open(name, locale="ru-RU")
    page.goto("/")
    page.locator(f"form[data-game={game}] button").click()
    campaign = page.locator("[data-campaign]").get_attribute("data-campaign")
    people.leave()
    assert people.problems() == []
    return campaign


def _mage(game):
    if game == "rogues":
        book = {"name": "Ледяная игла", "kind": "grimoire", "spell_level": 1, "spell_damage": "1d6"}
        return {"charisma": 1, "intelligence": 2, "hp_max": 9, "items": [SWORD, book]}
    return {"powers": [{"name": "Ледяная игла", "cost": 1}]}


def _stock_library(do, game):
    do("add_library_foe", name=LONG_NAME)
    do("add_item", actor="library", name=LONG_NAME, description="Светится в темноте.")
    if game == "rogues":
        do("add_item", actor="library", name="Гримуар тумана", kind="grimoire")
    else:
        do("add_power", actor="library", name="Туман")
    do("add_table", name=LONG_NAME, text="Мор\nКлад")


def _furnish(do, room, chest):
    do("add_item", actor=chest, name="Корона")
    do("add_foes", name="Упырь", encounter=room)
    do("add_foes", name=LONG_NAME, hidden=True, encounter=room)
    do("set_map", width=8, height=5, encounter=room)
    do("drop_side", side="foes", encounter=room)


def _troubles(game, hero, other):
    """Actions that start a fight and bring up the game's own notices and prompts."""
    if game == "rogues":
        return [("initiative", {"dice": [6]})]
    return [
        ("set_map", {"width": 12, "height": 8}),
        ("drop_side", {"side": "party"}),
        ("award_xp", {"targets": [hero], "amount": 1000}),
        ("add_effect", {"actor": hero, "name": "Контузия", "stat": "wisdom", "value": -2, "turns": 9}),
        ("start_fight", {"ambush": True}),
        ("edit", {"actor": hero, "sp": 0}),
        ("edit", {"actor": other, "hp": 0}),
        ("end_round", {}),
        ("end_round", {}),
        ("set_clock", {"value": 29}),
        ("check", {"actor": hero, "stat": "luck"}),
    ]
