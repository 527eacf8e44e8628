"""Who is waited for, as the API and the pages tell it."""

from datetime import timedelta
from io import BytesIO

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaign.live import waiting
from campaign.models import Campaign, Wait
from campaign.transfer.importing import Import
from sheets.rogues.party import RoguesParty
from sheets.waiting.state import Waiting
from tests.factories import CampaignFactory


def waits(table, by="gm"):
    """Each as (who, for which character, why)."""
    return [
        (wait.user.username if wait.user else "gm", wait.name, wait.matter or wait.why) for wait in shown(table, by)
    ]


def shown(table, by="gm"):
    return waiting.shown_to(table.member(by))


def fight(table, *, foes_first=False):
    if table.game == "rogues":
        return table.do("initiative", dice=[1 if foes_first else 6])
    return table.do("start_fight", ambush=foes_first)


def use_up_turn(table, hero, by):
    for _ in range(table.sheet(hero).get("actions", 1)):
        assert hero.pk in [wait.character for wait in shown(table)] or waits(table) == [("gm", "", "foes")]
        table.do("act", by=by, actor=hero)


def queries(call):
    with CaptureQueriesContext(connection) as captured:
        call()
    return [query["sql"] for query in captured]


def test_a_request_waits_until_it_is_answered_and_again_after_an_undo(any_table):
    table, hero = any_table, any_table.hero()
    table.do("request", targets=[hero], reason="яд", **table.check)
    [wait] = shown(table, "other")
    assert (wait.user, str(wait)) == (table.users["player"], "Ёжик: a check to roll «яд»")
    answer = table.do("answer", by="player", actor=wait.character, request=wait.request_id)
    assert waits(table) == []
    table.do("undo", event=answer)
    assert waits(table) == [("player", "Ёжик", "request")]


def test_a_round_goes_from_the_party_to_the_foes_to_the_next(any_table):
    table, hero, other, foe = any_table, any_table.hero(), any_table.hero("Сова", by="other"), any_table.foe()
    table.foe("Тень", hidden=True)
    fight(table)
    assert waits(table) == [("player", "Ёжик", "turn"), ("other", "Сова", "turn")]
    since = shown(table)[1].since
    use_up_turn(table, hero, "player")
    assert [wait.since for wait in shown(table)] == [since]
    table.do("pass", by="other", actor=other)
    assert waits(table, "player") == [("gm", "", "foes")]
    table.do("act", actor=foe)
    assert waits(table, "player") == [("gm", "", "next_round")]
    started = fight(table) if table.game == "rogues" else table.do("end_round")
    assert len(waits(table)) == 2
    table.do("undo", event=started)
    assert waits(table) == [("gm", "", "next_round")]
    table.do("end_fight")
    assert waits(table) == []


def test_the_gm_passes_for_foes_who_go_first_and_nobody_is_refused_out_of_turn(any_table):
    table, hero, other = any_table, any_table.hero(), any_table.hero("Сова", by="other")
    table.foe()
    fight(table, foes_first=True)
    use_up_turn(table, other, "other")
    assert waits(table) == [("gm", "", "foes")]
    assert table.refused("pass", by="player").status == 403
    table.do("pass")
    assert waits(table) == [("player", "Ёжик", "turn")]
    clock = table.state().get("clock")
    assert "moves on without Ёжик" in table.text(table.do("pass", actor=hero))
    assert table.state().get("clock") == clock
    table.do("act", by="player", actor=hero)


def test_a_hero_who_falls_or_loses_their_player_is_not_waited_for(any_table):
    table, hero = any_table, any_table.hero()
    table.hero("Сова", by="other")
    fight(table)
    table.do("damage", target=hero, amount=10)
    table.do("leave", by="other")
    assert waits(table) == [("gm", "Сова", "turn")]
    table.do("archive_campaign")
    assert waits(table) == []


def test_posts_are_waited_for_and_then_the_gm_even_in_a_game_with_no_code_for_it(rogues, monkeypatch):
    monkeypatch.setattr(RoguesParty, "waiting_class", Waiting)
    hero, other = rogues.hero(), rogues.hero("Сова", by="other")
    rogues.do("await_posts", targets=[hero, other])
    rogues.do("edit", by="player", actor=hero, notes="not a post")
    rogues.do("note", text="Nor is this theirs.")
    assert waits(rogues) == [("player", "Ёжик", "post"), ("other", "Сова", "post")]
    rogues.do("check", by="player", actor=hero, **rogues.check)
    note = rogues.do("note", by="other", text="Ух!")
    rogues.do("roll", formula="d6", secret=True)
    assert waits(rogues) == [("gm", "", "reply")]
    rogues.do("undo", event=note)
    assert waits(rogues) == [("other", "Сова", "post")]
    rogues.do("pass", by="other", actor=other)
    rogues.do("note", text="Morning comes.")
    assert waits(rogues) == []


def test_a_level_waits_for_the_player(any_table):
    table, hero = any_table, any_table.hero()
    table.do("award_xp", targets=[hero], amount=1000)
    assert waits(table) == [("player", "Ёжик", "level")]
    fight(table)
    assert shown(table)[-1].url == f"{hero.get_absolute_url()}#level-due"
    assert 'id="level-due"' in table.client("player").get(hero.get_absolute_url()).text


def test_a_level_does_not_wait_for_one_who_cannot_take_it(rogues):
    hero = rogues.hero()
    rogues.do("award_xp", targets=[hero], amount=1000)
    rogues.do("damage", target=hero, amount=10)
    assert waits(rogues) == []
    rogues.do("heal", target=hero, amount=1)
    assert waits(rogues) == [("player", "Ёжик", "level")]


def test_a_provoked_attack_waits_for_whoever_may_take_it(rogues):
    hero, foe = rogues.hero(), rogues.foe()
    rogues.do("set_map", width=6, height=6)
    rogues.do("place", actor=hero, square="A1")
    rogues.do("place", actor=foe, square="B1")
    fight(rogues, foes_first=True)
    rogues.do("move", actor=foe, to="E1")
    assert waits(rogues)[0] == ("player", "Ёжик", "opportunity")
    rogues.do("decline_opportunity", by="player", actor=hero, target=foe)
    assert waits(rogues) == [("gm", "", "foes")]


def test_prompts_and_the_hidden_are_the_gms_alone(fateclock):
    hero, lurker = fateclock.hero(), fateclock.foe("Тень", hidden=True)
    fateclock.do("set_clock", value=fateclock.party().house.clock_size - 1)
    fateclock.do("check", by="player", actor=hero, **fateclock.check)
    fateclock.do("edit", actor=lurker, sp=0)
    assert waits(fateclock) == [("gm", "", "omen"), ("gm", "Тень", "spirit")]
    assert waits(fateclock, "player") == []
    for by, path in [("player", ""), ("gm", "forum/reminder")]:
        page = fateclock.client(by).get(fateclock.url + path).text
        assert "Nobody is waited for" in page
        assert "Тень" not in page


def test_a_nudge_marks_those_who_are_not_away_once_an_hour(any_table, monkeypatch):
    table = any_table
    assert table.refused("nudge").status == 409
    table.do("await_posts", targets=[table.hero(), table.hero("Сова", by="other")])
    today = timezone.localdate()
    monkeypatch.setattr(timezone, "localdate", lambda: today)  # Or it fails across midnight.
    assert table.refused("away", by="other", until=str(today - timedelta(days=1))).status == 400
    table.do("away", by="other", until=f"{today:%d.%m.%Y}")
    assert "other is away until" in table.client("player").get(table.url).text
    table.do("nudge")
    assert [wait.name for wait in shown(table) if wait.nudged_at] == ["Ёжик"]
    assert "less than an hour" in table.refused("nudge").message
    table.do("away", by="other")
    assert "Сова" in table.text(table.do("nudge"))


def test_the_reminder_keeps_names_as_text(any_table):
    any_table.do("await_posts", targets=[any_table.hero("[b]Ёжик")])
    post = any_table.client().get(f"{any_table.url}forum/reminder").context["text"]
    assert post.splitlines() == ["Waiting for:", "(b)Ёжик: a post", f"http://testserver{any_table.url}"]


def test_an_import_and_an_upgrade_work_the_waits_out(any_table):
    table, hero, other = any_table, any_table.hero(), any_table.hero("Сова", by="other")
    table.do("await_posts", targets=[hero])
    fight(table)
    table.do("pass")
    last = table.do("pass", actor=other)
    before = waits(table)
    file = BytesIO(table.client().get(f"{table.url}export").getvalue())
    copy = Import(table.users["stranger"], file).run()
    assert [(wait.user, wait.name, wait.why) for wait in waiting.shown_to(copy)] == [
        (None, "Ёжик", "turn"),
        (None, "Ёжик", "post"),
    ]
    Wait.objects.all().delete()
    Campaign.objects.update(waited=None)
    waiting.record_missing()
    assert waits(table) == before
    assert {wait.since for wait in shown(table)} == {last.created_at}


def test_home_lists_first_what_waits_in_the_same_queries_for_any_number(any_table):
    table, player = any_table, any_table.client("player")
    asked = table.do("request", targets=[table.hero()], **table.check)
    player.get("/")
    few = queries(lambda: player.get("/"))
    for _ in range(99):
        CampaignFactory(game=table.game, gm=table.users["player"])
    Campaign.objects.update(version=asked.number)
    assert len(queries(lambda: player.get("/"))) == len(few)
    page = player.get("/")
    assert page.context["seats"][0][0].campaign == table.campaign
    assert f'href="{table.url}#request-{asked.number}"' in page.text
    assert "Your move" not in table.client("other").get("/").text


def test_rolls_that_change_no_wait_and_unchanged_pages_do_not_look_at_them(any_table):
    table, hero, foe = any_table, any_table.hero(), any_table.foe(hp=100)
    fight(table)
    player = table.client("player")
    assert "<title>● Your move" in player.get(table.url).text

    def play_on():
        table.do("damage", target=foe, amount=1)
        table.do("roll", formula="d20")
        player.get(table.url)
        player.get(hero.get_absolute_url())

    assert [sql for sql in queries(play_on) if "campaign_wait" in sql or "sheets_cue" in sql] == []
