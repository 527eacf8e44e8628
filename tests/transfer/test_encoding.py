"""A file's text is read rightly, however an editor saved it."""

import json
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.transfer.encoding import decoder_for
from campaign.transfer.flaws import Flaw
from sheets.transfer.hero_file import parse

SAMPLE = 2**16
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
HEAD = '{"format": "grimuar-character", "version": 1, "game": "rogues", "notes": "'


def notes_read(notes, encoding):
    text = HEAD + json.dumps(notes, ensure_ascii=False)[1:] + "}"
    return parse(BytesIO(text.encode(encoding)))["notes"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251"])
@pytest.mark.parametrize("chunks", [1, 3])
def test_the_first_russian_letter_may_straddle_a_power_of_two(encoding, chunks):
    for shift in range(-4, 2):
        notes = "a" * (chunks * SAMPLE - len(HEAD) + shift) + "Ёжик"
        assert notes_read(notes, encoding) == notes


@pytest.mark.parametrize("encoding", UNICODE)
def test_so_may_an_emoji(encoding):
    for shift in range(4):
        notes = "a" * (SAMPLE // 2 - len(HEAD) - 20 + shift) + "😀" * 10_000
        assert notes_read(notes, encoding) == notes


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251"])
@pytest.mark.parametrize("notes", ["Bob", "я", "1д6", "Сёма", "«Ёж» — №1…", "Меч и щит. " * 9000], ids=len)
def test_short_long_and_untidy_text_reads_the_same(encoding, notes):
    assert notes_read(notes, encoding) == notes


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Name\tHP\nA\u200b\t1\u00a0000\n", "utf-8"),
        ("Имя\tЦена\nЩит\t5 зм\nЯд\t10 зм\n", "cp1251"),
        ("Имя;КД;ХП;Урон\nЁж;1;2;1д6\nОРК №1;—;—;—\n", "cp1251"),
    ],
)
def test_a_table_that_looks_little_like_prose_is_read(text, encoding):
    data = text.encode(encoding)
    assert decoder_for(data).decode(data, final=True) == text


def test_a_text_that_names_an_encoding_is_not_believed():
    notes = "saved from a page with charset=windows-1251 " + "and so on " * 1_000 + "Ёжик" + " and so on" * 100
    assert notes_read(notes, "utf-8") == notes


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0")))
def test_utf8_is_never_taken_for_anything_else(notes):
    assert notes_read(notes, "utf-8") == notes


@pytest.mark.parametrize("game", ["rogues", "fateclock"])
@pytest.mark.parametrize("instead", [b"\xff", b"", b"\xd0\xd0"])
def test_a_damaged_letter_is_refused(game, instead):
    file = (Path(__file__).parent / f"files/{game}-hero-v1.json").read_bytes()
    with pytest.raises(Flaw, match="damaged"):
        parse(BytesIO(file.replace(b"\xd0", instead, 1)))
