"""A file's text is read rightly or refused, and never garbled."""

import json
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.transfer.encoding import SAMPLE
from campaign.transfer.flaws import Flaw
from sheets.transfer.hero_file import parse

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
HEAD = '{"format": "grimuar-character", "version": 1, "game": "rogues", "notes": "'


def notes_read(notes, encoding, damage=lambda file: file):
    text = HEAD + json.dumps(notes, ensure_ascii=False)[1:] + "}"
    return parse(BytesIO(damage(text.encode(encoding))))["notes"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251"])
@pytest.mark.parametrize("chunks", [1, 3])
def test_the_first_russian_letter_may_lie_across_the_end_of_a_sample(encoding, chunks):
    for shift in range(-4, 2):
        notes = "a" * (chunks * SAMPLE - len(HEAD) + shift) + "Ёжик"
        assert notes_read(notes, encoding) == notes


@pytest.mark.parametrize("encoding", UNICODE)
def test_so_may_an_emoji(encoding):
    for shift in range(4):
        notes = "a" * (SAMPLE // 2 - len(HEAD) - 20 + shift) + "😀" * 10_000
        assert notes_read(notes, encoding) == notes


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251"])
@pytest.mark.parametrize(
    "notes", ["Bob", "я", "1д6", "Сёма", "«Ёж» — №1…", "#~|~#" * 200 + "ы", "Меч и щит. " * 9000], ids=len
)
def test_short_long_and_untidy_text_reads_the_same(encoding, notes):
    assert notes_read(notes, encoding) == notes


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0")))
def test_utf8_is_never_taken_for_anything_else(notes):
    assert notes_read(notes, "utf-8") == notes


@pytest.mark.parametrize("notes", ["Ёжик", "Ёжик в тумане", "Меч " * SAMPLE + "Ёжик"], ids=len)
@pytest.mark.parametrize("instead", [b"\xff", b"\xd0", "Ё".encode("cp1251")])
def test_a_damaged_letter_is_refused(notes, instead):
    with pytest.raises(Flaw, match="damaged"):
        notes_read(notes, "utf-8", lambda file: file.replace("Ё".encode(), instead))
