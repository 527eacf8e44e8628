"""Whatever a note holds, it is drawn once, and at a size in proportion to its own."""

import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import nh3
import pytest

from campaign.facts import fold
from campaign.pages import markdown
from sheets.forum.formats import FORMATS, Block

REFERENCES = "[a]: http://x/" + "z" * 24_000 + "\n\n" + "[a] " * 6_490
COSTLY = {
    "references": REFERENCES,
    "titles": '[a]: x "' + "z" * 24_000 + '"\n\n' + "[a] " * 2_000,
    "brackets": "[" * 25_000,
    "open links": "[a](" * 12_000,
    "emphasis": "*" * 5_000 + "а" + "*" * 5_000,
    "quotes": "> " * 30 + "глубоко",
    "lists": "- " * 30 + "глубоко",
    "lazy lines": "> " * 15 + "а\n" * 20_000,
    "autolinks": "<ab:c>" * 5_000,
}
PIECES = [
    *"[]()<>*_~`#-+!&\\\"'|:= \n\tаz😀",
    *("\n\n", "> ", "- ", "1. ", "    ", "```", "**", "~~", "[a]", "](", "&amp;", "&#0;", "<script>", "<ab:c>"),
    *("[a]: http://x/" + "я" * 300 + "\n\n", "[x](javascript:x)", "[x](http://пример.рф 'т')", "|-"),
]


@pytest.fixture(autouse=True)
def parsed(monkeypatch):
    """The texts that reach the parser."""
    texts, parse = [], markdown.PARSER.parse
    monkeypatch.setattr(markdown.PARSER, "parse", lambda text, env: texts.append(text) or parse(text, env))
    return texts


@pytest.mark.parametrize("text", COSTLY.values(), ids=COSTLY)
def test_what_would_cost_too_much_shows_whole_as_typed(text):
    assert markdown.as_html(text) == markdown.as_typed(text)


def test_the_longest_chronicle_is_still_formatted():
    scene = "# Ночь\nКто-то **крикнул**: «Стой!» Отряд замер у [ворот][карта], ожидая *худшего*.\n\n- факел\n- меч\n\n"
    html = markdown.as_html("[карта]: https://example.com/map\n\n" + scene * 490)
    assert (html.count("<strong>"), html.count("<a href"), html.count("<li>")) == (490, 490, 980)


def test_tables_would_be_bounded_too(monkeypatch):
    monkeypatch.setattr(markdown, "PARSER", markdown._parser().enable("table"))
    sparse = "|a" * 250 + "\n" + "|-" * 250 + "\n" + "x\n" * 250
    assert markdown.as_html(sparse) == markdown.as_typed(sparse)
    assert markdown.as_html("|a|b|\n|-|-|\n" + "|меч|12|\n" * 100).count("<td>") == 200


@pytest.mark.parametrize("seed", range(4))
def test_any_text_gives_safe_html_in_proportion(seed):
    random = Random(seed)
    for _ in range(40):
        runs = ("".join(random.choices(PIECES, k=random.randint(1, 4))) for _ in range(random.randint(1, 5)))
        text = "".join(run * random.choice([1, 1, 3, 30, 300]) for run in runs)[:5_000]
        html = markdown.as_html(text)
        assert len(html) <= 2_000 + 6 * len(text), text
        assert not any(markup in html for markup in ("<script", "<img", 'href="javascript')), text
        assert len(FORMATS["markdown"].write([Block(html)])) <= 4 * len(html), text


def test_as_typed_a_text_holds_no_markup():
    html = markdown.as_typed("<b>раз</b> & два\nтри")
    assert html == nh3.clean(html) == "<p>&lt;b&gt;раз&lt;/b&gt; &amp; два<br>три</p>"


def test_a_swollen_note_is_small_in_every_outlet_and_parsed_once(any_table, parsed):
    table = any_table
    note = table.do("note", by="player", text=REFERENCES)
    assert table.text(note) == REFERENCES.replace("\n\n", "\n").strip()
    paths = [table.url + path for path in ("", "log", "log?search=zzz", "log.csv", "forum/round")]
    for by, language in (("gm", "ru"), ("other", "en")):
        client = table.client(by, accept_language=language)
        for path in [*paths[: None if by == "gm" else -1], table.read(note)["url"]]:
            response = client.get(path)
            assert (response.status_code, len(response.getvalue()) < 200_000) == (200, True), path
    assert len(parsed) == 1


def test_an_undone_note_is_not_parsed(any_table, parsed):
    note = any_table.do("note", text="**Ночь** <b>")
    any_table.do("undo", event=note)
    assert "**Ночь** &lt;b&gt;" in any_table.client().get(f"{any_table.url}log").text
    assert parsed == []


def test_readers_who_come_together_share_one_parsing(parsed):
    together = threading.Barrier(8)

    def read(_reader):
        together.wait()
        return markdown.as_html(COSTLY["brackets"])

    with ThreadPoolExecutor(8) as readers:
        assert len(set(readers.map(read, range(8)))) == len(parsed) == 1


def test_the_cache_drops_what_was_read_longest_ago(settings, parsed):
    room_for_four = settings.CACHES["markdown"] | {"OPTIONS": {"MAX_BYTES": 10_000}}
    settings.CACHES = settings.CACHES | {"markdown": room_for_four}
    for letter in "abcdaeab":
        markdown.as_html(letter * 1_000)
    assert [text[0] for text in parsed] == [*"abcdeb"]


def test_search_composes_accents_beside_an_endless_run_of_them():
    assert fold("И\u0306од а" + "\u0301\u0316" * 24_000 + " Е\u0308ж").split()[::2] == ["йод", "еж"]
