import re
from urllib.parse import urljoin

import pytest
from django.templatetags.static import static

from grimuar.settings import files

HTMX = "django_htmx/htmx-2.min.js"


@pytest.mark.parametrize(("name", "kind"), [(HTMX, "text/javascript"), ("css/app.css", "text/css")])
def test_a_file_is_compressed_and_kept_for_good(server, name, kind):
    plain = server.visitor().get(static(name))
    packed = server.visitor().get(static(name), {"Accept-Encoding": "gzip, br"})
    assert packed.text == plain.text
    assert len(packed.body) < len(plain.body) / 2
    assert packed.headers["Cache-Control"] == "public, max-age=31536000, immutable"
    assert kind in packed.headers["Content-Type"]


@pytest.mark.parametrize("name", [HTMX, "css/app.css"])
def test_a_page_from_before_an_upgrade_gets_its_files_but_may_not_keep_them(server, name):
    answer = server.visitor().get(f"/static/0123456789/{name}")
    assert (answer.status, answer.headers["Cache-Control"]) == (200, "no-store")


@pytest.mark.parametrize("name", ["missing.css", "../../manage.py", "%2e%2e/manage.py", "css", ""])
def test_only_static_files_are_served(server, settings, name):
    assert server.visitor().get(settings.STATIC_URL + name).status == 404


def test_a_page_loads_its_styles_in_one_request(server):
    page = server.visitor().get("/accounts/login/").text
    [address] = re.findall(r'href="([^"]+/app\.css)"', page)
    styles = server.visitor().get(address).text
    assert "{" in styles
    assert not re.search(r"^\s*@import", styles, re.MULTILINE)


def test_the_one_stylesheet_holds_every_other_and_finds_its_pictures(server):
    address = static("css/app.css")
    styles = server.visitor().get(address).text
    parts = [path for path in (files.STATIC_DIR / "css").rglob("*.css") if path.name != "app.css"]
    assert [path.name for path in parts if path.read_text(encoding="utf-8") not in styles] == []
    pictures = re.findall(r'url\("([^":]+)"\)', styles)
    assert {server.visitor().get(urljoin(address, picture)).status for picture in pictures} == {200}


def test_any_change_moves_every_address(monkeypatch, tmp_path):
    monkeypatch.setattr(files, "STATIC_DIR", tmp_path)
    (tmp_path / "dice.js").write_text("export const sides = 20;")
    before = files.static_fingerprint()
    assert files.static_fingerprint() == before
    (tmp_path / "dice.js").write_text("export const sides = 30;")
    assert files.static_fingerprint() != before


def test_a_large_page_is_compressed_only_for_a_browser_that_asks(server):
    gm = server.visitor("Читатель")
    rules = f"/campaigns/{gm.api('campaigns', {'name': 'Поход', 'game': 'rogues'}).json['id']}/rules/"
    plain, packed = gm.get(rules), gm.get(rules, {"Accept-Encoding": "gzip"})
    assert (plain.headers["Content-Encoding"], packed.headers["Content-Encoding"]) == (None, "gzip")
    assert "Accept-Encoding" in packed.headers["Vary"]
    assert len(packed.text) == len(plain.text) > len(packed.body) * 2
