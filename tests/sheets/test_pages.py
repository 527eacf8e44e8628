"""The sheet and the campaign page, with what people really put on them."""

MARKUP = '<b>[/b]"@everyone'


def test_users_text_stays_text(table):
    hero = table.hero(MARKUP, notes=MARKUP, items=[{"name": MARKUP, "description": MARKUP}], effects=[{"name": MARKUP}])
    table.do("edit_campaign", name=MARKUP)
    table.do("request", targets=[hero], reason=MARKUP, **table.check)
    roll = table.do("roll", actor=hero, formula="d6", reason=MARKUP)
    assert table.text(roll).count(MARKUP) == 2
    sheet = hero.get_absolute_url()
    slip = table.do("edit", by="player", actor=hero, hp=1)
    for who, event in (("gm", roll), ("player", slip)):
        dialogs = [f"actions/{name}" for name in (f"edit?actor={hero.pk}", "damage", f"undo?event={event.number}")]
        for url in [
            "/",
            sheet,
            f"{sheet}menu",
            *(table.url + path for path in ["", "settings/", "log/filters", *dialogs]),
        ]:
            page = table.client(who).get(url).text
            assert ("<b>[/b]" in page, "&lt;b&gt;[/b]" in page) == (False, True), url


def test_a_sheet_with_far_too_much_on_it_opens_and_says_so(rogues):
    hero = rogues.hero(constitution=1, xp=10**9, gold=10**6, items=[{"name": "Камень"}] * 13)
    page = rogues.client("player").get(hero.get_absolute_url()).text
    assert ("overloaded" in page.lower(), len(page) < 100_000) == (True, True)


def test_the_largest_numbers_draw_a_small_page(table):
    hero = table.hero(hp=10**9, xp=10**9, items=[{"name": "Песок", "quantity": 10**9}])
    for url in (hero.get_absolute_url(), table.url):
        assert len(table.client().get(url).text) < 100_000


def test_the_sheet_the_table_and_the_api_agree_at_once_after_a_change(table):
    hero, client = table.hero(hp=900), table.client("other")
    pages = [hero.get_absolute_url(), table.url]
    for left in (777, 654):
        table.do("damage", target=hero, amount=123)
        assert table.sheet(hero, by="other")["hp"] == left
        assert all(f'<progress value="{left}" max="900"' in client.get(url).text for url in pages)


def test_a_sheet_shows_a_request_until_its_reader_has_answered_and_offers_no_roll_to_the_fallen(table):
    hero, friend = table.hero(), table.hero("Уж", by="other")
    table.do("request", targets=[hero, friend], reason="Шорох", **table.check)
    table.do("answer", by="player", actor=hero, request=table.party().requests[0])
    assert 'id="request-' not in table.client("player").get(hero.get_absolute_url()).text
    assert 'id="request-' in table.client("player").get(table.url).text
    assert "actions/answer" in table.client("other").get(friend.get_absolute_url()).text
    table.do("damage", target=friend, amount=10)
    assert "actions/answer" not in table.client("other").get(friend.get_absolute_url()).text


def test_the_stash_shows_what_a_weapon_deals_before_anyone_takes_it(table):
    table.do("add_item", actor=table.party().stash, name="Тесак", kind="weapon", damage="3d4")
    assert "3d4" in table.client("player").get(table.url).text.partition('id="stash"')[2].partition("</section>")[0]


def test_an_id_that_no_database_could_hold_is_not_found(table):
    assert table.client().get(f"{table.url}characters/{10**30}/").status_code == 404
