"""The profile's switch and the service worker. The browser's push machinery is replaced, so nothing subscribes."""

import json

import pytest
from playwright.sync_api import expect

from tests.push.test_encryption import BROWSER_KEY, SECRET

PROFILE = "/accounts/profile/"
# Its owner has no campaign and sends no test, so the server never calls this endpoint.
SUBSCRIPTION = {"endpoint": "https://fcm.googleapis.com/made-up", "keys": {"p256dh": BROWSER_KEY, "auth": SECRET}}
PRETEND = f"""
  const made = {{ toJSON: () => ({json.dumps(SUBSCRIPTION)}), unsubscribe: async () => delete localStorage.made }};
  Object.defineProperty(Notification, "permission", {{ get: () => "granted" }});
  Notification.requestPermission = async () => "granted";
  PushManager.prototype.getSubscription = async () => (localStorage.made ? made : null);
  PushManager.prototype.subscribe = async (options) => ((localStorage.made = JSON.stringify(options)), made);
"""
IPHONE_TAB = "delete window.Notification; delete window.PushManager; navigator.standalone = false;"
DENIED = "Object.defineProperty(Notification, 'permission', { get: () => 'denied' });"
PUSH_AND_TAP = """async (data) => {
  const seen = {};
  const fire = (event, more) => new Promise((waitUntil) => dispatchEvent(Object.assign(event, { waitUntil, ...more })));
  registration.showNotification = async (title, options) => Object.assign(seen, { title, ...options });
  clients.openWindow = async (url) => (seen.opened = url);
  WindowClient.prototype.focus = async function () { seen.opened = this.url; };
  await fire(new PushEvent("push", data ? { data } : {}));
  await fire(new Event("notificationclick"), { notification: { data: seen.data, close() {} } });
  return [seen.title, seen.body, seen.opened];
}"""


def test_notices_are_turned_on_renewed_and_turned_off(people):
    people.allow("410")
    page = people.open("Подписчица", phone=True)
    page.add_init_script(PRETEND)
    page.goto(PROFILE)
    page.get_by_role("button", name="Notify me in this browser").click()
    expect(page.get_by_text("Notices are on in this browser")).to_be_visible()
    options = json.loads(page.evaluate("localStorage.made"))
    assert (options["userVisibleOnly"], len(options["applicationServerKey"])) == (True, 87)

    with page.expect_response("**/push/renew/") as renewal:
        page.goto("/")
    assert renewal.value.status == 204

    page.goto(PROFILE)
    page.get_by_role("button", name="Stop notices").click()
    expect(page.get_by_role("button", name="Notify me in this browser")).to_be_visible()
    assert page.evaluate("localStorage.made") is None


@pytest.mark.parametrize(
    ("script", "advice"), [(IPHONE_TAB, "Add to Home Screen"), (DENIED, "are blocked")], ids=range(2)
)
def test_where_push_cannot_work_the_profile_says_what_to_do(people, script, advice):
    page = people.open("Без уведомлений", phone=True)
    page.add_init_script(script)
    page.goto(PROFILE)
    expect(page.locator("#push > :visible")).to_contain_text(advice)


def test_over_plain_http_the_profile_asks_for_https(people, server):
    page = people.open("Без уведомлений")
    address = f"http://laptop.test:{server.port}"
    page.context.add_cookies([{"name": "sessionid", "value": page.context.cookies()[0]["value"], "url": address}])
    page.goto(address + PROFILE)
    expect(page.locator("#push > :visible")).to_contain_text("HTTPS")


def test_the_worker_shows_every_push_and_keeps_only_the_offline_page(people, server):
    people.allow("ERR_INTERNET_DISCONNECTED")
    page = people.open("В метро", locale="ru-RU")
    page.context.add_cookies([{"name": "django_language", "value": "ru", "url": server.url}])
    with page.context.expect_event("serviceworker") as started:
        page.goto(PROFILE)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.goto("/")

    notice = json.dumps({"title": "Склеп", "body": "Ваш ход", "url": "/campaigns/1/#request-2"})
    assert started.value.evaluate(PUSH_AND_TAP, notice) == ["Склеп", "Ваш ход", f"{server.url}/campaigns/1/#request-2"]
    for unreadable in ("", "not JSON"):
        assert started.value.evaluate(PUSH_AND_TAP, unreadable) == ["Гримуар", None, f"{server.url}/"]

    kept = page.evaluate("async () => (await (await caches.open(await caches.keys())).keys()).map(({ url }) => url)")
    assert sorted(url.rstrip("/").rpartition("/")[2] for url in kept) == ["app.css", "offline"]
    page.context.set_offline(True)
    page.goto(PROFILE)
    expect(page.get_by_role("heading")).to_have_text("Нет связи")
    page.context.set_offline(False)
    page.get_by_role("link", name="Открыть страницу снова").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("В метро")
