import csv
import re
from io import BytesIO, StringIO

import pytest

from sheets.library.tables.layouts import layout_of
from tests.tables.sending import FOES, library, send, text, without_ids
from tests.tables.workbooks import xlsx

AWKWARD = 'Name\tNotes\n=1+1\t"Two  spaces,-1;@x\n- a list\n""quoted"""\n1/2\t+7\n'


def post(table, **form):
    return table.client().post(f"{table.url}library/foes/import", form)


def hidden(page):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))


def download(table, kind, language):
    answer = table.client(**{"Accept-Language": language}).get(f"{table.url}library/{kind}/table.csv")
    return b"".join(answer.streaming_content)


def test_a_column_is_reassigned_and_the_rest_imported(rogues):
    cells = "Кличка\tКХ\nЖук\t2\nМгла\tмного"
    first = post(rogues, cells=cells)
    assert "no column in it is headed" in first.text

    chosen = {"cells": cells, "column-0": "name", "column-1": "level"}
    second = post(rogues, **chosen, **hidden(first))
    assert "Add 1, and leave out 1" in second.text
    assert library(rogues) == []

    for _ in range(2):
        assert "HX-Redirect" in post(rogues, **chosen, **hidden(second), store=1).headers
    assert [(foe["name"], foe["hp"]) for foe in library(rogues)] == [("Жук", 8)]


def test_a_table_that_changed_since_its_preview_is_shown_and_not_stored(rogues):
    seen = hidden(post(rogues, cells="Name\nBat"))
    assert "Болотник" in post(rogues, file=BytesIO(xlsx({"A": FOES})), store=1, **seen).text
    assert library(rogues) == []


@pytest.mark.parametrize("page", ["import", "table.csv"])
def test_the_pages_are_the_gms(any_table, page):
    answers = [any_table.client(by).get(f"{any_table.url}library/items/{page}") for by in ("gm", "player", "stranger")]
    assert [answer.status_code for answer in answers] == [200, 403, 404]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("kind", ["foes", "items", "spells"])
def test_a_download_reads_back_the_same_and_runs_no_formula(any_table, kind, language):
    send(any_table, AWKWARD, kind)
    send(any_table, text(FOES), kind)
    send(any_table, "Name,Damage,Save,effect_stat,effect_value,shared\nHex,d6,Dex half,wisdom,-2,yes", kind)
    if kind == "foes":
        things = [{"name": "Old  mail", "kind": "armour"}, {"name": "Pike — long", "kind": "weapon", "damage": "d8"}]
        any_table.do("save_foe", actor=any_table.foe(items=things, rolls=[{"name": "Roar", "formula": "d4"}], xp=3))
    before, file = library(any_table, kind), download(any_table, kind, language)
    assert len(before) >= 5

    answer = send(any_table, file, kind).json()

    assert without_ids(answer["entries"]) == without_ids(before)
    for separator in ",;":
        cells = [cell for row in csv.reader(StringIO(file.decode()), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if re.match(r"[=+@]|-\D|1/2", cell)]


@pytest.mark.parametrize("kind", ["foes", "items", "spells"])
def test_every_label_and_name_heads_its_own_column(any_table, kind):
    layout = layout_of(any_table.party(), kind)
    for key, column in layout.headings.columns.items():
        assert [layout.headings.assign([heading]) for heading in column.headings] == [[key]] * len(column.headings)
