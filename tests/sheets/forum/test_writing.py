import html
import json
import re

import pytest

from sheets.forum.formats import FORMATS
from sheets.models import PostDraft
from tests.sheets.forum.post import Post

PROSE = "\n  [i]Крадётся[/i] к @двери, **тихо**. </textarea>\n\n"


class Writing:
    """The dialog, as the page's script reads and saves it."""

    def __init__(self, table, hero, by="player"):
        self.client, self.url = table.client(by), f"{table.url}forum/post/{hero.pk}"
        self.page = self.client.get(self.url).text
        self.opening = html.unescape(self.find(r'name="opening"[^>]*>\n(.*?)</textarea>'))
        self.parts = json.loads(self.find(r'id="post-parts"[^>]*>(.*?)</script>'))
        boxes = re.findall(r'<input type="checkbox" value="(\d+)"(.*?)>', self.page)
        self.ticks = {int(number): "checked" in rest for number, rest in boxes}

    def find(self, pattern):
        return re.search(pattern, self.page, re.DOTALL)[1]

    def save(self, **fields):
        known = {name: self.find(rf'data-{name}="(\d+)"') for name in ("after", "revision")}
        return self.client.post(f"{self.url}/draft", known | {"format": "plain"} | fields)


def roll(table, hero, **fields):
    return table.do("roll", by="player", actor=hero, formula="d20", **fields).number


@pytest.mark.parametrize("choice", FORMATS)
def test_a_round_of_three_actions_is_under_fifteen_lines(table, hero, choice):
    foe = table.foe(hp=50)
    sword = {"name": "Меч", "kind": "weapon", "damage": "1d8"}
    for item in (sword, {"name": "Верёвка"}, {"name": "Факел"}):
        table.do("add_item", by="player", actor=hero, **item)
    table.start_fight()
    attack = {"actor": hero, "target": foe, "weapon": table.entry(hero, "Меч")}
    events = [
        table.do("attack", by="player", reason="с размаху", **attack),
        table.do("check", by="player", actor=hero, **table.check),
        table.do("attack", force=True, **attack),
    ]
    lines = Post(table, f"turn/{hero.pk}", choose=choice).text.splitlines()
    assert len(lines) < 15
    assert lines[3] == ""
    for line, event in zip(lines, events, strict=False):
        assert f"/r/{event.token}" in line
        assert all(f"d{die['sides']}({die['face']})" in line for die in event.dice)
    assert "Верёвка" not in "".join(lines)
    assert Post(table, "round").text.count("\n") < 20
    parts = Writing(table, hero).parts[choice]
    assert f"{parts['lineBreak'].join(parts['lines'][3:])}\n\n{parts['status']}".splitlines() == lines


def test_a_line_has_the_dice_the_outcome_the_reason_and_the_link(rogues):
    hero = rogues.character("Ёжик", by="player", strength=2)
    event = rogues.do("check", actor=hero, ability="strength", reason="дверь", dice=[14])
    assert Post(rogues, f"turn/{hero.pk}").text.splitlines()[0] == (
        "Ёжик: check · Strength; d20(14) + 2 = 16 vs 15 — success; «дверь»; dice entered by hand; "
        f"#{event.number}: http://testserver/r/{event.token}"
    )


def test_set_up_is_offered_unticked_without_its_numbers_and_ticks_are_kept(table, hero):
    item = table.do("add_item", by="player", actor=hero, name="Меч", kind="weapon", damage="1d8").number
    effect = table.do("add_effect", actor=hero, name="Яд").number
    rolled = roll(table, hero)
    writing = Writing(table, hero)
    assert writing.ticks == {item: False, effect: False, rolled: True}
    assert writing.parts["plain"]["lines"][0].count("Меч") == 1
    assert "1d8" not in writing.page
    writing.save(flipped=f"{item} {rolled}", format="dm")
    assert Writing(table, hero).ticks == {item: True, effect: False, rolled: False}
    assert table.member("player").forum_format == "dm"


def test_a_draft_is_kept_as_typed_and_for_its_writer_alone(table, hero):
    version = table.member().campaign.version
    assert Writing(table, hero).save(opening=PROSE.replace("\n", "\r\n")).status_code == 200
    assert Writing(table, hero).opening == PROSE
    assert Writing(table, hero, by="gm").opening == ""
    assert table.member().campaign.version == version
    assert "Крадётся".encode() not in table.client().get(f"{table.url}export").getvalue()
    for who, status in (("other", 403), ("stranger", 404)):
        assert table.client(who).get(f"{table.url}forum/post/{hero.pk}").status_code == status
        assert table.client(who).post(f"{table.url}forum/post/{hero.pk}/draft").status_code == status


def test_copying_takes_neither_the_prose_nor_its_entries_away(table, hero):
    first = roll(table, hero)
    Writing(table, hero).save(opening=PROSE)
    assert "Крадётся" not in Post(table, f"turn/{hero.pk}").copy()
    second = roll(table, hero)
    writing = Writing(table, hero)
    assert list(writing.ticks) == [first, second]

    writing.client.post(writing.find(r'data-mark="(.*?)"'))
    writing.save(opening=PROSE, is_copied="true")
    assert list(Writing(table, hero).ticks) == [first, second]
    third = roll(table, hero)
    later = Writing(table, hero)
    assert (list(later.ticks), later.opening) == ([third], PROSE)
    assert "copied this text already" in later.page


def test_one_device_does_not_overwrite_another_unasked(table, hero):
    phone, desk = Writing(table, hero), Writing(table, hero)
    phone.save(opening="с телефона")
    assert phone.save(opening="с телефона").status_code == 200  # Its answer was lost.
    refused = desk.save(opening="с компьютера")
    assert (refused.status_code, Writing(table, hero).opening) == (409, "с телефона")
    desk.save(opening="с компьютера", **refused.json())
    assert Writing(table, hero).opening == "с компьютера"


@pytest.mark.parametrize("bad", [{"opening": "я" * 50_001}, {"closing": "\0"}, {"flipped": "x"}, {"format": "troff"}])
def test_a_bad_draft_is_refused_in_words(rogues, bad):
    answer = Writing(rogues, rogues.hero()).save(**bad)
    assert answer.status_code == 400
    assert answer.json()["error"].startswith("The draft is not saved. ")
    assert not PostDraft.objects.exists()


def test_the_gm_sets_the_thread_and_posts_lead_to_it(table, hero):
    address = "https://форум.рф/игра?тема=1"
    assert "To the thread" not in Writing(table, hero).page
    for bad in ("javascript:alert(1)", "ftp://example.com/", "example.com/game"):
        assert "https://" in table.refused("edit_campaign", forum_url=bad).message
    table.refused("edit_campaign", by="player", forum_url=address)
    table.do("edit_campaign", forum_url=f" {address} ")
    assert f'href="{address}"' in Writing(table, hero).page
    assert f'href="{address}"' in Post(table, f"turn/{hero.pk}").page
    assert json.loads(table.client().get(f"{table.url}export").getvalue())["campaign"]["forum_url"] == address
