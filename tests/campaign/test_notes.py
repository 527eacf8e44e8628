import pytest


def drawn(table, text):
    table.do("note", by="player", text=text)
    return table.client("other").get(f"{table.url}log").text.split('class="prose"')[1].split("<footer")[0]


def test_a_note_is_markdown(any_table):
    note = drawn(any_table, "# Глава 1\r\n**Ночь** и [карта](https://example.com/map)\n\n- раз")
    assert '<p class="scene">Глава 1</p>' in note
    assert "<strong>Ночь</strong>" in note
    assert '<a href="https://example.com/map" rel="noopener noreferrer nofollow">' in note
    assert "<li>раз</li>" in note


@pytest.mark.parametrize(
    ("text", "markup"),
    [
        ("<script>alert(1)</script>", "<script"),
        ('<button hx-post="/x">', "<button"),
        ("[x](javascript:alert(1))", "href"),
        ("[x](data:text/html,x)", "href"),
        ("![x](https://example.com/x.png)", "<img"),
        ('[x](https://example.com "a\\" onclick=\\"b")', ' onclick="'),
    ],
)
def test_a_note_holds_nothing_that_runs_or_loads(rogues, text, markup):
    assert markup not in drawn(rogues, text)


def test_as_plain_text_a_note_keeps_its_lines(rogues):
    note = rogues.do("note", text="# Глава\nраз <b>\nдва\n\n```\nкод\n```\nтри")
    assert rogues.text(note) == "Глава\nраз <b>\nдва\nкод\nтри"


@pytest.mark.parametrize("text", ["", " \n", "я" * 50_001], ids=["empty", "blank", "too long"])
def test_an_empty_or_endless_note_is_refused(rogues, text):
    assert list(rogues.refused("note", text=text).fields) == ["text"]
