import csv
from io import StringIO

import pytest


def table_of(table, by="gm", language="ru", delimiter=";", **query):
    raw = table.client(by, accept_language=language).get(f"{table.url}log.csv", query).getvalue()
    assert raw.startswith("\ufeff".encode())
    return list(csv.reader(StringIO(raw.decode("utf-8-sig"), newline=""), delimiter=delimiter))


def test_a_roll_is_a_row_of_columns(table):
    hero = table.character("Ёжик")
    roll = table.do("roll", actor=hero, formula="d6-5", reason='Туман; "густой", да', dice=[2])

    headings, _created, row = table_of(table)

    cells = dict(zip(headings, row, strict=True))
    assert [cells[name] for name in ("№", "Персонаж", "Кубики", "Итог")] == ["2", "Ёжик", "d6(2)", "-3"]
    assert row[6] == 'Туман; "густой", да'
    assert row[-1] == f"http://testserver/r/{roll.token}"


def test_the_separator_is_the_one_that_the_readers_excel_expects(rogues):
    assert table_of(rogues, language="en", delimiter=",")[0][:2] == ["No.", "Time, UTC"]
    assert table_of(rogues, delimiter=",", separator="comma")[0][0] == "№"
    assert rogues.client().get(f"{rogues.url}log.csv?separator=x").status_code == 400


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@SUM(A1)", "a,=1+1", "a;=1+1", 'a,"=1+1'])
def test_no_cell_is_a_formula_whichever_separator_opens_it(rogues, text):
    rogues.do("roll", actor=rogues.character(text), formula="d6", reason=text)
    rogues.do("note", text=f"x\n\n`{text}`")
    for written in ("comma", "semicolon"):
        for delimiter in ",;":
            cells = [cell for row in table_of(rogues, delimiter=delimiter, separator=written) for cell in row]
            assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


def test_a_player_gets_no_secrets(table):
    foe = table.character("Гоблин", role="foe")
    table.character("Засада", role="foe", hidden=True)
    table.do("roll", by="other", formula="d6 Крадёт", secret=True)
    table.do("roll", actor=foe, formula="d6+7000", dice=[1])

    for secret in ("Засада", "Крадёт", "7001"):
        assert secret in str(table_of(table))
        assert secret not in str(table_of(table, "player"))


def test_a_note_too_long_for_a_cell_goes_on_below(rogues):
    rogues.do("note", text="я" * 40_000)
    rows = table_of(rogues)[1:]
    assert "".join(row[5] for row in rows) == "я" * 40_000
    assert {(row[0], len(row), len(row[5]) < 32_767) for row in rows} == {("1", 12, True)}
