"""A campaign on the shared server, set up through the API so that a test starts where its subject does."""

from itertools import count

from playwright.sync_api import expect

SWORD = {"name": "Sword", "kind": "weapon", "damage": "d8"}
_serial = count(1)


class Stage:
    def __init__(self, people, server, game="rogues"):
        serial = next(_serial)
        self.people = people
        self.names = {"gm": f"GM {serial}", "player": f"Player {serial}"}
        self.visitors = {role: server.visitor(name) for role, name in self.names.items()}
        campaign = self.api("campaigns", {"name": "The old mill", "game": game})
        self.id, self.invite = campaign["id"], campaign["invite"]
        self.url = f"/campaigns/{self.id}/"
        self.api(f"invites/{self.invite}", {}, by="player")

    def api(self, path, body=None, by="gm"):
        answer = self.visitors[by].api(path, body)
        assert answer.status in (200, 201), answer.text
        return answer.json

    def character(self, name, by="player", **fields):
        return self.api(f"campaigns/{self.id}/characters", {"name": name, **fields}, by)

    def do(self, action, by="gm", **fields):
        return self.api(f"campaigns/{self.id}/actions/{action}", fields, by)

    def sheet(self, character):
        """The character as the server has it now."""
        return next(each for each in self.api(f"campaigns/{self.id}")["characters"] if each["id"] == character["id"])

    def events(self, kind):
        return [event for event in self.api(f"campaigns/{self.id}/events")["events"] if event["kind"] == kind]

    def open(self, by, character=None, **options):
        """The campaign page, or this character's sheet."""
        page = self.people.open(self.names[by], **options)
        page.goto(character["url"] if character else self.url)
        return page


def log(page):
    return page.locator("#entries")


def dialog(page):
    return page.get_by_role("dialog")


def press(within, name, **options):
    within.get_by_role("button", name=name, **{"exact": True} | options).click()


def confirm(page, name):
    """Press a dialog's button, and wait for the action to go through."""
    dialog(page).get_by_role("button", name=name).click()
    expect(dialog(page)).to_be_hidden()


def tab(page, name):
    """Go to a part of the page, or to another page, by the row of tabs."""
    link = page.locator("#dock").get_by_role("link", name=name)
    link.click()
    expect(link).to_have_attribute("aria-current", "page")


def opened_line(page, character):
    """The character's line of the party table, with its controls in sight."""
    row = page.locator(f"#row-{character['id']}")
    row.locator("summary").click()
    return row
