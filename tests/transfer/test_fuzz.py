"""However a file is mangled, the answer is a result or a short refusal."""

import gzip
import json
from random import Random

import pytest

from tests.api.caller import Caller, error_of
from tests.permissions.stage import forgotten_afterwards
from tests.transfer.helpers import FILES
from tests.transfer.test_bad_campaigns import GONE, paths_in, put

ROUNDS = 50
SCRAPS = [
    b"",
    b"\0",
    b"\xff",
    b"\xd0",
    b'"',
    b"\\",
    b"{",
    b"]",
    b",",
    b"-",
    b"1e999",
    b"\\ud800",
    b"\x1f\x8b",
    b"9" * 30,
]
VALUES = [
    GONE,
    None,
    True,
    0,
    -1,
    10**9,
    2**70,
    0.5,
    "",
    "\0",
    "я" * 200,
    "d0",
    [],
    [[]],
    {},
    {"splices": [[0, 1, ""]]},
]


def with_other_bytes(random, file):
    start = random.randrange(len(file))
    end = start + random.choice([0, 1, 1, 8, 300, len(file)])
    return file[:start] + random.choice([*SCRAPS, file[start:end] * 2, random.randbytes(3)]) + file[end:]


def with_another_value(random, file):
    content = json.loads(file)
    put(content, random.choice(list(paths_in(content))), random.choice(VALUES))
    return json.dumps(content, ensure_ascii=False).encode(random.choice(["utf-8", "utf-16", "cp1251"]), "replace")


def mangled(random, file):
    damaged = random.choice([with_other_bytes, with_another_value])(random, file)
    return random.choice(
        [damaged, damaged, gzip.compress(damaged), with_other_bytes(random, gzip.compress(file, mtime=0))]
    )


@pytest.mark.parametrize(("name", "path"), [("campaign-v2", "/import"), ("hero-v1", "characters/import")])
def test_a_mangled_file_comes_in_or_is_refused(table, name, path):
    name = f"{table.campaign.game_key}-{name}.json"
    random, caller, statuses = Random(name), Caller(table.users["gm"], table.campaign), set()
    file = (FILES / name).read_bytes()
    for _round in range(ROUNDS):
        with forgotten_afterwards():
            response = caller.post(path, mangled(random, file))
        statuses.add(response.status_code)
        if response.status_code != 201:
            assert len(error_of(response, response.status_code)) < 500
    assert {201, 400} <= statuses <= {201, 400, 409}
