import re

import pytest
from django.test import Client
from markdown_it import MarkdownIt

from sheets.forum import posts
from tests.sheets.forum.post import Post


def roll(table, hero, reason, by="player", **fields):
    return table.do("roll", by=by, actor=hero, formula="1d20", reason=reason, **fields)


def test_a_rogue_s_roll_has_its_reason_dice_sum_verdict_link_and_status(rogues):
    hero = rogues.character("Ёжик", by="player", strength=2, hp_max=8)
    event = rogues.do("check", actor=hero, ability="strength", reason="дверь", dice=[14])
    assert Post(rogues, f"roll/{event.number}").text.splitlines() == [
        "Ёжик: check · Strength",
        "d20(14) + 2 = 16 vs 15 — success",
        "«дверь»",
        "dice entered by hand",
        f"Entry #{event.number}: http://testserver/r/{event.token}",
        "",
        "HP: 8/8",
        "AD: 11",
        "XP: 0",
        "Slots: 0/10",
    ]


@pytest.mark.parametrize("choice", ["plain", "dm", "bbcode", "markdown"])
def test_a_fate_clock_turn_ends_with_the_exact_footer(fateclock, choice):
    hero = fateclock.character("Ёжик", by="player")
    fateclock.do("check", by="player", actor=hero, stat="luck")
    text = Post(fateclock, f"turn/{hero.pk}", choose=choice).text
    assert text.removesuffix("\n```").endswith("\nHP: 20/20\nSP: 10/10\nAC: 0\nEXP: 0/100\nT: 1")


def test_a_turn_is_the_character_s_actions_since_this_player_last_copied(table, hero):
    turn = f"turn/{hero.pk}"
    roll(table, hero, "first")
    table.do("roll", by="player", formula="1d6", reason="from the campaign page")
    roll(table, table.character("Bob", by="other"), "not mine", by="other")
    table.do("edit", by="player", actor=hero, notes="bookkeeping")
    assert Post(table, turn).text == Post(table, turn).text  # a preview moves no mark
    first = Post(table, turn).copy()
    assert re.findall("«(.*)»", first) == ["first", "from the campaign page"]
    assert first.count("/r/") == 2

    roll(table, hero, "second")
    assert re.findall("«(.*)»", Post(table, turn).copy()) == ["second"]
    assert re.findall("«(.*)»", Post(table, turn, by="gm").text) == ["first", "second"]


def test_with_nothing_new_the_status_is_copied_and_the_last_turn_can_be_repeated(table, hero):
    roll(table, hero, "first")
    first = Post(table, f"turn/{hero.pk}").copy()
    for _ in range(2):
        empty = Post(table, f"turn/{hero.pk}")
        assert empty.copy() == first.split("\n\n")[-1]
        assert "No new actions" in empty.page
        assert Post(table, empty.last_url).copy() == first


def test_a_roll_made_while_the_preview_is_open_is_left_for_the_next_turn(table, hero):
    roll(table, hero, "first")
    preview = Post(table, f"turn/{hero.pk}")
    roll(table, hero, "meanwhile")
    preview.copy()
    assert re.findall("«(.*)»", Post(table, f"turn/{hero.pk}").text) == ["meanwhile"]


def test_an_undone_roll_stays_in_the_turn_and_says_so(table, hero):
    table.do("undo", event=roll(table, hero, "unlucky"))
    table.do("undo", event=table.do("add_item", by="player", actor=hero, name="Slip"))
    text = Post(table, f"turn/{hero.pk}").text
    assert "«unlucky»; undone" in text
    assert "Slip" not in text


def test_a_very_long_turn_says_what_it_leaves_out(table, hero, monkeypatch):
    monkeypatch.setattr(posts, "MOST_ENTRIES", 2)
    for reason in "abc":
        roll(table, hero, reason)
    text = Post(table, f"turn/{hero.pk}").text
    assert text.startswith("Earlier entries left out: 1.")
    assert re.findall("«(.*)»", text) == ["b", "c"]


@pytest.mark.parametrize(
    ("choice", "name", "link"),
    [
        ("plain", "Ёжик:", "Entry #{number}: {url}"),
        ("dm", "[b]Ёжик[/b]:", "Entry #{number}: [link]{url}[/link]"),
        ("bbcode", "[b]Ёжик[/b]:", "[url={url}]Entry #{number}[/url]"),
        ("markdown", "**Ёжик**:", "[Entry #{number}]({url})"),
    ],
)
def test_the_format_is_remembered_for_this_member(table, hero, settings, choice, name, link):
    settings.PUBLIC_URL = "https://xn--80afo2apdw.example"
    event = roll(table, hero, "")
    Post(table, "party", choose=choice)
    text = Post(table, f"roll/{event.number}").text
    assert text.startswith(name)
    assert link.format(number=event.number, url=f"https://xn-%2D80afo2apdw.example/r/{event.token}") in text
    assert Post(table, f"roll/{event.number}", by="other").text.startswith("Ёжик:")


HOSTILE = "1. [/b] <b>x</b> @everyone **y** `z` =1+1 &amp;"


@pytest.mark.parametrize("path", ["turn/{}", "sheet/{}", "round", "party"])
def test_users_text_stays_text(table, path):
    hero = table.character(HOSTILE, by="player", notes=f"# {HOSTILE}\n- {HOSTILE}")
    table.do("add_item", by="player", actor=hero, name=HOSTILE)
    roll(table, hero, HOSTILE)
    inert = HOSTILE.replace("@", "@\N{ZERO WIDTH SPACE}")
    for choice in ("plain", "dm", "bbcode"):
        text = Post(table, path.format(hero.pk), choose=choice).text
        assert inert.replace("[/b]", "(/b)") in text
        assert text.count("[b]") == text.count("[/b]")
        assert "@everyone" not in text
    drawn = MarkdownIt().render(Post(table, path.format(hero.pk), choose="markdown").text)
    assert set(re.findall(r"<(\w+)", drawn)) <= {"p", "br", "strong", "a", "pre", "code"}
    assert f"<strong>{inert.replace('&', '&amp;').replace('<', '&lt;').replace('>', '&gt;')}</strong>" in drawn
    assert "<strong>y" not in drawn


def test_no_post_holds_a_secret_even_for_the_gm(table, hero):
    table.do("edit", actor=hero, private_notes="SECRET", gm_notes="SECRET", notes="open to all")
    lurker = table.character("SECRET", role="foe", hidden=True)
    foe = table.character("Goblin", role="foe", hp=3)
    secrets = [roll(table, hero, "SECRET", secret=True), roll(table, lurker, "", by="gm")]
    wound = table.do("damage", target=foe, amount=1)

    for path in (f"turn/{hero.pk}", f"sheet/{hero.pk}", "round", "party", f"roll/{wound.number}"):
        text = Post(table, path, by="gm").text
        assert text == Post(table, path, by="player").text
        assert "SECRET" not in text
        assert "3 → 2" not in text
    assert "Goblin: standing" in Post(table, "party", by="gm").text
    assert "open to all" in Post(table, f"sheet/{hero.pk}", by="gm").text
    for path in (*(f"roll/{event.number}" for event in secrets), f"sheet/{foe.pk}", f"turn/{lurker.pk}"):
        assert table.client("gm").get(f"{table.url}forum/{path}").status_code == 404


def test_a_round_s_summary_is_the_latest_round_in_which_anything_happened(table, hero):
    start, advance = {"rogues": ("initiative",) * 2, "fateclock": ("start_fight", "end_round")}[table.campaign.game_key]

    def summary():
        text = Post(table, "round", by="gm").text
        assert "Ёжик: HP" in text
        return text.splitlines()[0], re.findall("«(.*)»", text)

    roll(table, hero, "before")
    assert summary() == ("What has happened", ["before"])
    table.do(start)
    roll(table, hero, "one")
    assert summary() == ("Round 1", ["one"])
    table.do("undo", event=table.do(advance))
    roll(table, hero, "still one")
    table.do(advance)
    assert summary() == ("Round 1", ["one", "still one"])
    roll(table, hero, "two")
    assert summary() == ("Round 2", ["two"])
    table.do("end_fight")
    assert summary() == ("Round 2", ["two"])


def test_a_sheet_as_text_has_its_numbers_and_lists(table, hero):
    table.do("add_item", by="player", actor=hero, name="Факел", quantity=3, description="Коптит")
    table.do("add_effect", actor=hero, name="Яд")
    text = Post(table, f"sheet/{hero.pk}", by="other").text
    assert text.startswith("Ёжик\nLevel 1\n\nHP: ")
    assert all(part in text.casefold() for part in ("strength: ", "факел ×3 — коптит", "effects\n• яд"))


def test_posts_are_for_members_and_a_turn_for_whoever_runs_the_character(table, hero):
    forum = f"{table.url}forum/"
    for path in (f"turn/{hero.pk}", f"sheet/{hero.pk}", "round", "party", "roll/1"):
        assert table.client("stranger").get(forum + path).status_code == 404
        assert Client().get(forum + path).status_code == 302
    player = table.client("player")
    assert table.client("other").get(f"{forum}turn/{hero.pk}").status_code == 403
    assert table.client("other").post(f"{forum}turn/{hero.pk}/0-1/copied").status_code == 403
    assert player.get(f"{forum}turn/{hero.pk}/0-1/copied").status_code == 405
    assert player.post(f"{forum}turn/{hero.pk}/0-999/copied").status_code == 404
    assert player.get(f"{forum}roll/{10**30}").status_code == 404
    assert player.post(f"{forum}party", {"format": "troff"}).status_code == 400
    assert (table.member("player").copied, table.member("player").forum_format) == ({}, "plain")


def test_a_secret_revealed_after_the_copy_enters_the_next_turn_once(table, hero):
    secret = table.do("roll", by="player", actor=hero, formula="d20", reason="кража", secret=True)
    table.do("roll", by="player", actor=hero, formula="d20")
    assert "кража" not in Post(table, f"turn/{hero.pk}").copy()
    table.do("reveal", event=secret)
    assert "кража" in Post(table, f"turn/{hero.pk}").copy()
    assert "кража" not in Post(table, f"turn/{hero.pk}").copy()


@pytest.mark.parametrize(
    ("chosen", "address"),
    [("plain", "{}"), ("dm", "[link]{}[/link]"), ("bbcode", "[url]{}[/url]"), ("markdown", "<{}>")],
)
def test_a_notes_links_keep_their_addresses(table, chosen, address):
    table.do("note", text="Вот [карта](https://example.com/a_b--c[/url]?x=1&y=@2)")
    kept = address.format("https://example.com/a_b-%2Dc%5B/url%5D?x=1&y=@2")
    assert f"Вот карта ({kept})" in Post(table, "round", choose=chosen).text
