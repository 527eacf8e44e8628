"""The history of a long text keeps only what changed, and an undo still puts back every letter."""

import json
from random import Random

import pytest

from campaign import limits
from campaign.models import Change, Event
from tests.transfer.helpers import FILES, exported, imported, marked, refusal

PAGE = "".join(Random(0).choices("абвгдежзиклмн 😀", k=limits.NOTES - 10))
EDITS = {
    "end": lambda text: text + "я",
    "start": lambda text: "я" + text,
    "both ends": lambda text: "я" + text[:-1] + "ю",
    "all over": lambda text: "я".join(text[start + 1 : start + 9000] for start in range(0, len(text), 9000)),
}


def notes_of(table):
    return table.party().heroes[0].notes


def undo_the_last(table):
    table.do("undo", event=Event.objects.filter(campaign=table.campaign, kind="edit", undone=False).latest("number"))


@pytest.mark.parametrize("page", [PAGE, "я" * len(PAGE)], ids=["prose", "one letter"])
@pytest.mark.parametrize("edit", EDITS)
def test_a_small_edit_of_a_full_page_costs_little(rogues, page, edit):
    hero = rogues.character(notes=page)
    before = len(exported(rogues))
    event = rogues.do("edit", actor=hero, notes=EDITS[edit](page))
    assert len(exported(rogues)) - before < 2000
    assert len(json.dumps([event.facts, event.search, *event.changes.values()])) < 2000
    undo_the_last(rogues)
    assert notes_of(rogues) == page


def test_any_run_of_edits_is_undone_exactly_also_after_an_import(table):
    random, texts = Random(1), [PAGE[:3000].strip()]
    hero = table.character(notes=texts[0])
    for step in range(12):
        text = texts[-1]
        for _splice in range(random.randint(1, 6)):
            start, source = random.randint(0, len(text)), random.randrange(3000)
            text = text[:start] + PAGE[source:][: random.choice([0, 1, 400])] + text[start + random.choice([0, 900]) :]
        texts.append(f"{text.strip()}{step}")
        table.do("edit", actor=hero, notes=texts[-1])
    twin = imported(table, exported(table))
    assert exported(twin) == marked(exported(table))
    for text in reversed(texts[:-1]):
        for each in (table, twin):
            undo_the_last(each)
            assert notes_of(each) == text


def test_a_history_that_was_stored_whole_exports_as_small_and_is_undone(rogues):
    event = rogues.do("edit", actor=rogues.character(notes=PAGE + "ю"), notes=PAGE + "я")
    file = exported(rogues)
    assert Change.objects.filter(event=event, field="notes").update(before=PAGE + "ю", after=PAGE + "я")
    assert exported(rogues) == file
    whole = json.loads(file) | {"version": 1}
    whole["events"][-1]["changes"][0] |= {"before": PAGE + "ю", "after": PAGE + "я"}
    for each in (imported(rogues, whole), rogues):
        undo_the_last(each)
        assert notes_of(each) == PAGE + "ю"


@pytest.fixture
def content(rogues):
    rogues.do("edit", actor=rogues.character(notes=PAGE + "ю"), notes=PAGE + "я")
    return json.loads(exported(rogues))


def test_splices_are_never_put_into_another_text(rogues, content):
    content["characters"][1]["notes"] = "Правка" + PAGE
    assert "edited in the campaign's file" in imported(rogues, content).refused("undo", event=2).message


def test_nor_do_they_make_a_text_too_long(rogues, content):
    content["events"][1]["changes"][0]["before"] = {"splices": [[0, 0, PAGE]]}
    assert "edited in the campaign's file" in imported(rogues, content).refused("undo", event=2).message


def test_senseless_splices_are_refused(rogues, content):
    for splices in ([[5, 4, ""]], [[0, 9, ""], [3, 9, ""]], [[0, 1]], [[0, 1, 2]], [["0", 1, ""]], [5], {}):
        content["events"][1]["changes"][0]["before"] = {"splices": splices}
        assert "events[1].changes[0].before" in refusal(rogues, content)


def test_a_version_2_file_is_read_for_good(table):
    file = (FILES / f"{table.campaign.game_key}-campaign-v2.json").read_bytes()
    twin = imported(table, file)
    assert b'"splices"' in file
    undo_the_last(twin)
    assert notes_of(twin) == "Шли через туман. " * 20 + "Привал."
