from datetime import timedelta

import pytest
from django.utils import timezone

from campaign.models import Event
from grimuar.accounts.models import Token
from grimuar.notices import outbox
from grimuar.notices.channel import Later
from grimuar.notices.models import Recipient, Via
from grimuar.notices.telegram import poller
from tests.notices import telegram as service

PROFILE = "/accounts/profile/"


def link(table, by="player", chat=42):
    return outbox.enrol(table.users[by], Via.TELEGRAM, str(chat), language="en", origin="http://site")


def ask(table, hero, reason="Trap"):
    difficulty = {"difficulty": 17, "hide_difficulty": True} if table.game == "fateclock" else {}
    return table.do("request", targets=[hero], reason=reason, **table.check, **difficulty)


@pytest.fixture
def asked(rogues):
    link(rogues)
    return ask(rogues, rogues.hero())


def test_a_code_links_one_private_chat_once(rogues, telegram, after):
    headers = {"Authorization": f"Bearer {Token.objects.issue(rogues.users['player'], 'a')}", "Accept-Language": "ru"}
    answer = rogues.client().post("/api/v1/notifications/telegram", {}, "application/json", headers=headers)
    address, code = answer.json()["url"].split("?start=")
    assert (answer.status_code, address) == (201, "https://t.me/GrimuarBot")
    telegram.type(f"/start {code}", chat=-5, kind="group")
    telegram.type(f"/start {code}")
    telegram.type(f"/start {code}", chat=43)
    assert poller.poll(0) == 4
    assert [(each.user.username, each.address) for each in Recipient.objects.all()] == [("player", "42")]
    [linked] = after(seconds=1)
    assert "Чат подключён" in linked["text"]


def test_waits_are_merged_after_the_delay_and_reminded_of_once(rogues, after):
    link(rogues), link(rogues, "other", 43), link(rogues, "gm", 44)
    hero = rogues.hero()
    ask(rogues, hero), ask(rogues, hero, "<b>Poison")
    assert not after(seconds=100)
    [notice] = after(seconds=30)
    assert notice["chat_id"] == 42
    for words in (rogues.campaign.name, "Ёжик", "Trap", "<b>Poison", f"http://site{rogues.url}"):
        assert words in notice["text"]
    assert not after(hours=47)
    [reminder] = after(hours=2)
    assert "still waits" in reminder["text"]
    assert not after(days=30)
    rogues.do("nudge")
    assert len(after(seconds=2)) == 1


@pytest.mark.parametrize(("hours", "reminders"), [(48, 1), (0, 0)])
def test_a_nudge_within_the_delay_is_not_told_twice(rogues, asked, after, hours, reminders):
    rogues.do("edit_campaign", remind_hours=hours)
    rogues.do("nudge")
    assert len(after(seconds=2)) == 1
    assert not after(minutes=5)
    assert len(after(hours=49)) == reminders


def test_a_wait_that_has_ended_is_not_told(rogues, asked, after):
    rogues.do("withdraw_request", event=asked)
    assert not after(hours=1)


def test_nothing_comes_while_away(rogues, asked, after):
    rogues.do("away", by="player", until=str(timezone.localdate() + timedelta(days=3)))
    assert not after(days=2)
    assert len(after(days=3)) == 1


def test_the_profile_switches_campaigns_tests_and_follows_the_language(rogues, asked, after):
    browser, switch = rogues.client("player"), f"telegram-{rogues.campaign.pk}"
    browser.post("/accounts/notices/campaigns/", {"shown": switch})
    assert not after(hours=1)
    browser.post("/accounts/language/", {"language": "ru"})
    test = f"/accounts/notices/{Recipient.objects.get().pk}/test/"
    assert rogues.client("gm").post(test).status_code == 404
    browser.post(test)
    assert "Это проверка" in after(seconds=2)[0]["text"]
    browser.post("/accounts/notices/campaigns/", {"shown": switch, "on": switch})
    assert "Игра ждёт вас" in after(seconds=2)[0]["text"]


def test_the_button_rolls_once_and_only_for_the_player(any_table, telegram, after):
    link(any_table), link(any_table, "other", 43), link(any_table, "stranger", 44)
    ask(any_table, any_table.hero())
    [notice] = after(minutes=3)
    events = Event.objects.count()
    for person in (43, 44, 45):
        telegram.press(notice, person)
    offset = poller.poll(0)
    assert Event.objects.count() == events
    telegram.press(notice), telegram.press(notice)
    poller.poll(offset)
    assert (Event.objects.count(), len(telegram.popups)) == (events + 1, 5)
    [result] = after(seconds=2)
    assert any_table.text(Event.objects.latest("pk"), by="player") in result["text"]


@pytest.mark.parametrize("failure", [service.NO_ANSWER, service.BROKEN, service.REVOKED, service.TOO_MANY])
def test_a_notice_survives_a_day_of_failures(asked, telegram, after, caplog, failure):
    telegram.failures["sendMessage"] = failure
    for _hour in range(24):
        assert not after(hours=1)
    telegram.failures.clear()
    assert len(after(minutes=6)) == 1
    assert not after(minutes=6)
    assert caplog.text.count("tried again") == 1
    assert service.TOKEN not in caplog.text


def test_the_pause_that_telegram_asks_for_is_kept(asked, telegram, after):
    telegram.failures["sendMessage"] = service.TOO_MANY
    after(minutes=3)
    telegram.failures.clear()
    assert not after(seconds=39)
    assert after(seconds=2)


@pytest.mark.parametrize(("failure", "is_off"), [(service.BLOCKED, True), (service.BAD, False)])
def test_a_refusal_is_not_retried_and_a_block_shows_in_the_profile(rogues, asked, telegram, after, failure, is_off):
    telegram.failures["sendMessage"] = failure
    after(minutes=3), after(hours=1)
    assert telegram.calls == ["sendMessage"]
    assert ("the bot is blocked" in rogues.client("player").get(PROFILE).text) == is_off


def test_polling_outlasts_a_conflict_and_stops_at_a_revoked_token(db, telegram, caplog):
    telegram.failures["getUpdates"] = service.CONFLICT
    with pytest.raises(Later, match="409"):
        poller.poll(0)
    telegram.failures["getUpdates"] = service.REVOKED
    poller.poll_until_refused()
    assert "GRIMUAR_TELEGRAM_TOKEN" in caplog.text


def test_deleting_an_account_removes_its_chat(rogues, asked, after):
    after(minutes=3)
    rogues.users["player"].delete()
    assert not Recipient.objects.exists()


def test_the_profile_leads_to_the_bot_or_says_why_not(rogues, settings):
    browser = rogues.client("player")
    assert browser.post("/accounts/notices/telegram/")["HX-Redirect"].startswith("https://t.me/GrimuarBot?start=")
    settings.TELEGRAM_TOKEN = ""
    assert browser.post("/accounts/notices/telegram/")["HX-Redirect"] == PROFILE
    assert "has not set up a Telegram bot" in browser.get(PROFILE).text
