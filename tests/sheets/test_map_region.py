"""The tokens' places are drawn again after a move, and not after a roll or a note."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.sheets.test_map_page import lay_out, page


def test_a_check_and_a_note_leave_the_tokens_drawn(any_table):
    hero, _foe = lay_out(any_table)
    page(any_table)
    any_table.do("check", by="player", actor=hero, **any_table.check)
    any_table.do("note", text="Тихо.")
    with CaptureQueriesContext(connection) as queries:
        assert "Ёжик, B4" in page(any_table)
    assert not [query for query in queries if "sheets_token" in query["sql"]]


def test_each_move_and_its_undo_show_on_a_page_that_was_kept(any_table):
    hero, _foe = lay_out(any_table)
    page(any_table)
    for square in ("C5", "C6"):
        moved = any_table.do("move", by="player", actor=hero, to=square)
        assert f"Ёжик, {square}" in page(any_table)
    any_table.do("undo", event=moved)
    assert "Ёжик, C5" in page(any_table)
