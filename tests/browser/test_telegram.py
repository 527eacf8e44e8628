"""Linking a chat from the profile. Both the Bot API and the page of t.me are stand-ins."""

from playwright.sync_api import expect

from tests.browser.people import People
from tests.browser.test_access import NARROW, audited, faults
from tests.notices.telegram import stand_in
from tests.server import running, wait_until

PROFILE = "/accounts/profile/"


def test_the_button_opens_the_bot_and_its_code_links_the_chat(browser):
    with stand_in() as telegram, running(**telegram.env) as server:
        people = People(browser, server)
        page = audited(people.open("Ёжик", phone=True, viewport=NARROW))
        server.visitor("Ёжик").api("campaigns", {"name": "The old mill", "game": "rogues"})
        page.route("https://t.me/**", lambda route: route.fulfill(content_type="text/html", body="Start"))
        page.goto(PROFILE)
        page.get_by_role("button", name="Link Telegram").click()
        page.wait_for_url("https://t.me/GrimuarBot?start=*")

        telegram.type("/start " + page.url.partition("=")[2])
        wait_until(lambda: telegram.sent)
        assert "linked to the account Ёжик" in telegram.sent[0]["text"]

        page.goto(PROFILE)
        expect(page.locator("#notices")).to_contain_text("Telegram Ёж")
        expect(page.get_by_role("button", name="Link Telegram")).to_have_count(0)
        assert faults(page) == []

        switch = page.get_by_role("switch", name="The old mill")
        switch.click()
        expect(switch).not_to_be_checked()
        switch.click()
        expect(switch).to_be_checked()

        page.goto("/accounts/recover/telegram/")
        assert faults(page) == []
        page.locator("[name=username]").fill("Ёжик")
        page.get_by_role("button", name="Write to me").click()
        expect(page.get_by_role("heading")).to_have_text("Look in Telegram")
        assert faults(page) == []
        assert people.problems() == []
        people.leave()
