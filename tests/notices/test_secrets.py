from grimuar.accounts.models import Token
from grimuar.notices import outbox
from grimuar.notices.models import PushKey, Via
from tests.notices.telegram import TOKEN
from tests.notices.test_telegram import ask, link

CHAT = 7_654_321_987


def test_no_page_answer_or_export_holds_a_token_an_endpoint_or_a_key(rogues):
    gm, hero = rogues.users["gm"], rogues.hero()
    link(rogues, "gm", CHAT), link(rogues, "player", CHAT + 1), ask(rogues, hero)
    keys = {"public_key": "key-of-the-phone", "secret": "secret-of-the-phone"}
    outbox.enrol(gm, Via.PUSH, "http://127.0.0.1/endpoint-of-the-phone", keys=keys, language="en", origin="")
    PushKey.objects.create(pem="key-of-the-server")
    token = Token.objects.issue(gm, "a")
    api = f"/api/v1/campaigns/{rogues.campaign.pk}"
    [hero_id] = rogues.campaign.waits.values_list("character", flat=True)
    answers = ["/api/v1/campaigns", api, f"{api}/events", f"{api}/export", f"{api}/characters/{hero_id}/export"]
    browser = rogues.client("gm")
    for path in [*answers, "/", "/accounts/profile/", rogues.url, f"{rogues.url}export"]:
        response = browser.get(path, headers={"Authorization": f"Bearer {token}"})
        text = response.getvalue().decode()
        assert response.status_code == 200, path
        for secret in (TOKEN, token, str(CHAT), str(CHAT + 1), "of-the-phone", "of-the-server"):
            assert secret not in text, path
