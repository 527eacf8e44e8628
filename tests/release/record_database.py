"""Plays both games on a real server, then records its database and its answers.

Copy this folder into a checkout of the release, and there name this file to pytest.
"""

import json
import sqlite3
from base64 import b64encode
from contextlib import closing

from tests.pictures import picture
from tests.release import records, site
from tests.server import running

# Random play seldom reaches these.
RARE = {
    "rogues": "absorb pay take_coins pass_time repair level_up swap_abilities keep_abilities take restore clear_dead",
    "fateclock": "judge use_item level_up tell_omen edit_effect remove_effect interrupt rule_spirit end_fight spare",
}
SCENES = {
    "rogues": lambda hero, foe: [
        ("initiative", {}),
        ("attack", {"actor": hero, "target": foe, "dice": [20]}),
        ("add_item", {"actor": hero, "name": "Гримуар", "kind": "grimoire", "force": True}),
    ],
    "fateclock": lambda hero, foe: [
        ("attack", {"actor": hero, "target": foe}),
        ("add_power", {"actor": hero, "name": "Искра"}),
        ("end_round", {}),
        ("set_clock", {"value": 29}),
        ("act", {"actor": hero, "reason": "Бежит"}),
    ],
}


def test_record():
    with running(DATABASE_URL="") as server:
        tokens = server.call(play_both_games)
        with closing(sqlite3.connect(server.data / "grimuar.sqlite3")) as database:
            dump = "\n".join(database.iterdump()) + "\n"
        visitors = {name: site.sign_in(server, name, tokens[name]) for name in site.USERS}
        answers = {game: {name: site.seen_by(visitors[name], game) for name in site.USERS} for game in site.CAMPAIGNS}
        keys = {}
        for game in site.CAMPAIGNS:
            keys |= site.api_keys(visitors["gm"], visitors["player"], game)
    (records.FILES / "database.sql").write_text(dump, encoding="utf-8")
    text = json.dumps({"tokens": tokens, **answers}, ensure_ascii=False).replace(', {"number"', ',\n{"number"')
    (records.FILES / "answers.json").write_text(text.replace(', {"id"', ',\n{"id"') + "\n", encoding="utf-8")
    records.write_words("api-keys.txt", keys)
    assert site.recorded()["tokens"] == tokens


def play_both_games():
    """Runs through `Server.call`."""
    from grimuar.accounts.models import Token
    from tests.random_play import RandomPlayer
    from tests.table import Table

    for game in site.CAMPAIGNS:
        table = Table(game)
        RandomPlayer(table, seed=1, without=["edit_campaign", "import_character"]).seat_the_sample().play()
        play_the_rare_actions(table)
        play_the_last_scene(table)
    for user in table.users.values():
        user.set_password(site.PASSWORD)
        user.save()
    return {name: Token.objects.issue(table.users[name], "Бот") for name in site.USERS}


def play_the_rare_actions(table):
    from tests.permissions.actions import ACTIONS
    from tests.permissions.stage import Stage

    stage = object.__new__(Stage)
    hero = table.hero("Странник", hp=3, items=[{"name": "Факел"}])
    vars(stage).update(
        vars(table), hero=hero, torch=table.entry(hero, "Факел"), foe=table.foe(), stash=table.party().stash
    )

    def added(noun, **fields):
        name = f"Находка {table.member().campaign.version}"
        table.do(f"add_{noun}", actor=hero, name=name, **fields)
        return table.entry(hero, name)

    stage.added = added
    for name in RARE[table.game].split():
        _allowed, prepare = ACTIONS[table.game][name]
        table.do(name, **prepare(stage))


def play_the_last_scene(table):
    from sheets import pictures
    from sheets.actions.portraits import SetPortrait

    hero = table.hero("Ёжик", hp=20, private_notes="Боится лошадей", items=[{"name": "Верёвка"}])
    foe = table.foe("Упырь", hp=37, gm_notes="Боится серебра")
    table.foe("Лазутчик", hidden=True)
    table.do(SetPortrait, actor=hero, picture=b64encode(pictures.from_file(picture("PNG", (8, 8)))).decode())
    table.do("add_effect", actor=hero, name="Яд")
    for action, fields in SCENES[table.game](hero, foe):
        table.do(action, **fields)
    if table.game == "rogues":
        table.do("cast", actor=hero, item=table.entry(hero, "Гримуар"), force=True)
    else:
        table.do("use_power", actor=hero, power=table.entry(hero, "Искра"))
    table.do("note", by="player", text="Привал у **старой** мельницы")
    table.do("roll", formula="d100", secret=True, reason="Тайна ведущего")
    table.do("reveal", event=table.do("roll", by="player", formula="d20", secret=True))
    table.do("undo", event=table.do("damage", target=hero, amount=2))
    table.do("roll", by="player", key=f"{site.KEY} {table.game}", **site.KEYED_ROLL)
    table.do("damage", target=hero, amount=3)
