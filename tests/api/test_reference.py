"""docs/api.md says what the API does."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from campaign import games
from campaign.actions import actions_of
from campaign.actions.base import Action
from grimuar.api.urls import urlpatterns
from rules import notation
from tests.server import ROOT, running

REFERENCE = (ROOT / "docs/api.md").read_text("utf-8")
SECTIONS = dict(section.split("\n", 1) for section in REFERENCE.split("\n## "))
GAME_SECTIONS = {"rogues": "Rogues and the Grimoire", "fateclock": "Fate Clock"}


def code_in(text):
    return re.findall(r"`([^`]+)`", text)


def table(section, first_heading):
    lines = re.search(rf"^\| {first_heading} .*\n.*\n((?:\|.*\n)+)", SECTIONS[section], re.MULTILINE)[1]
    return [line.split("|")[1:-1] for line in lines.splitlines()]


def action_rows(game):
    return table("Actions of both games", "Action") + table(GAME_SECTIONS[game], "Action")


def block(language):
    return re.search(rf"```{language}\n(.*?)```", REFERENCE, re.DOTALL)[1]


def test_every_route_is_listed():
    listed = {re.sub("[A-Z]+", "*", code_in(row[0])[0].split()[1]) for row in table("Routes", "Route")}
    assert listed == {re.sub("<.*?>", "*", str(route.pattern)) for route in urlpatterns}


@pytest.mark.parametrize("game", games.registry)
def test_every_action_is_listed_and_the_gms_are_marked(game):
    listed = {name: "(GM)" in row[0] for row in action_rows(game) for name in code_in(row[0])}
    assert listed == {name: action.gm_only for name, action in actions_of(games.registry[game]).items()}


@pytest.mark.parametrize("game", games.registry)
def test_every_field_of_an_action_is_listed(new_table, game):
    member = new_table(game).member()
    described = table("What comes back", "Field of every") + table(GAME_SECTIONS[game], "Of")

    for name, action in actions_of(member.campaign.game).items():
        form, rows = action(member, {}), [row for row in action_rows(game) if name in code_in(row[0])]
        if getattr(form, "columns", ()):
            rows += described
        assert form.fields.keys() - {*Action.base_fields, "was", *code_in(str(rows))} == set(), name


def test_formulas_read_as_shown():
    for typed, read, _why in table("Dice notation", "Formula"):
        assert str(notation.parse(*code_in(typed))) == code_in(read)[0]


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_curl_example_runs():
    with running() as server:
        token = server.run("token", "Мастер", "--create").stdout.strip()
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        env = {"SITE": server.url, "TOKEN": token, "PATH": path}
        printed = subprocess.run(["sh", "-e", "-c", block("sh")], env=env, capture_output=True, check=True).stdout

    assert json.loads(block("json")).items() <= json.loads(printed).items()
