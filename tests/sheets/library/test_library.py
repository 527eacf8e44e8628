import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign import limits
from campaign.actions.editing import filled
from campaign.errors import Rejected
from sheets.library import shelves, staging, stock
from tests.factories import CampaignFactory

SECRET = "Клинок тайны"


@pytest.fixture
def table(any_table):
    return any_table


def kept(table, kind, by="gm"):
    party = table.party(by)
    return list(stock.rows(party, party.sections[kind]))


def names(table, kind, by="gm"):
    return [row.name for row in kept(table, kind, by)]


def item(table, name=SECRET, **fields):
    table.do("add_item", actor="library", name=name, **fields)
    return kept(table, "items")[-1]


def spell(table, name="Лава"):
    if table.game == "rogues":
        table.do("add_item", actor="library", name=name, kind="grimoire")
    else:
        table.do("add_power", actor="library", name=name)
    return kept(table, "spells")[-1]


def stock_up(table, foes=0, items=0, **request):
    party = table.party()
    model, things = party.model, party.model.list_model("items")
    return staging.add(
        table.users["gm"],
        party,
        foes=[(filled(model(), {"name": f"Упырь {n}"}), [things(name="Коготь")]) for n in range(foes)],
        entries=[things(name=f"Ёмкость {n}") for n in range(items)],
        **request,
    )


def page(table, path="", by="gm", **query):
    return table.client(by).get(f"{table.url}library/{path}", query)


def test_entries_are_made_changed_and_undone_in_their_own_sections(table):
    made = table.do("add_library_foe", name="Ogre x2")
    sword, _lava = item(table), spell(table)
    table.do("edit_item", actor=sword.character_id, item=sword, name="Меч")
    assert [names(table, kind) for kind in ("foes", "items", "spells")] == [["Ogre x2"], ["Меч"], ["Лава"]]
    assert table.state()["characters"] == []
    table.do("undo", event=made)
    assert names(table, "foes") == []


def test_work_in_the_library_outdates_no_page_of_play_but_its_own_sheets(table):
    def marks():
        campaign = table.member().campaign
        return campaign.changed, campaign.reshaped, campaign.touched

    before = marks()
    table.do("add_library_foe", name="Огр")
    (ogre,), sword = kept(table, "foes"), item(table)
    assert "Огр" in table.client().get(ogre.get_absolute_url()).text
    table.do("edit", actor=ogre, name="Тролль")
    table.do("share_entry", kind="items", entry=sword)
    stock_up(table, foes=2, items=2)
    assert marks() == before
    assert "<span>Тролль</span>" in table.client().get(ogre.get_absolute_url()).text


def test_the_pages_of_play_load_nothing_of_a_library(table):
    hero = table.hero()

    def queries():
        table.do("edit_campaign", name=f"Стол {table.member().campaign.version}")
        client = table.client()
        with CaptureQueriesContext(connection) as asked:
            pages = [client.get(path).text for path in (table.url, hero.get_absolute_url())]
        assert not any("Упырь" in text for text in pages)
        return len(asked)

    queries()
    few = queries()
    stock_up(table, foes=30, items=30)
    assert queries() == few
    assert len(table.party().everyone) == 2


def test_an_entry_is_given_as_a_copy(table):
    hero, sword, lava = table.hero(), item(table), spell(table)
    for target in (hero, table.party().stash):
        assert f'value="{target.pk}"' in table.dialog("give_from_library", kind="items", entry=sword).text
        event = table.do("give_from_library", kind="items", entry=sword, target=target)
        assert SECRET in table.text(event, by="player")
        assert table.entry(target, SECRET).pk != sword.pk
    table.do("give_from_library", kind="spells", entry=lava, target=hero, force=True)
    assert table.entry(hero, "Лава")
    assert names(table, "items") == [SECRET]


def test_a_player_finds_nothing_that_is_not_shared(table):
    hero, sword = table.hero(), item(table)
    table.do("add_library_foe", name=SECRET)
    picking, field = ("buy", "ware") if table.game == "rogues" else ("pick_gear", "starter")
    client = table.client("player")
    seen = [client.get(table.url), client.get(f"{table.url}log"), table.dialog(picking, by="player", actor=hero)]
    assert not any(SECRET in answer.text for answer in seen)
    assert page(table, by="player").status_code == 403
    assert client.get(f"{table.url}characters/{sword.character_id}/").status_code == 404
    assert names(table, "items", by="player") == names(table, "foes", by="player") == []
    assert table.refused(picking, by="player", actor=hero, **{field: f"library-{sword.pk}"}).status == 400
    assert table.refused("add_item", by="player", actor="library", name="x").status == 400
    assert table.refused("give_from_library", by="player", kind="items", entry=sword, target=hero).status == 403


def test_the_shop_sells_what_is_shared_but_no_grimoire(rogues):
    hero, sword, lava = rogues.hero(gold=1), item(rogues, price=30), spell(rogues)
    rogues.do("share_entry", kind="items", entry=sword)
    assert rogues.refused("share_entry", kind="spells", entry=lava).status == 409
    assert SECRET in rogues.dialog("buy", by="player", actor=hero, search="ТАЙН").text
    rogues.do("buy", by="player", actor=hero, ware=f"library-{sword.pk}", quantity=2)
    assert (rogues.entry(hero, SECRET).quantity, rogues.fresh(hero).purse) == (2, 40)
    rogues.do("edit_item", actor=sword.character_id, item=sword, kind="grimoire")
    assert rogues.refused("buy", by="player", actor=hero, ware=f"library-{sword.pk}").status == 400


def test_the_starter_lists_offer_what_is_shared(fateclock):
    hero, lava = fateclock.hero(), spell(fateclock)
    fateclock.do("share_entry", kind="spells", entry=lava)
    assert "Лава" in fateclock.dialog("pick_power", by="player", actor=hero).text
    fateclock.do("pick_power", by="player", actor=hero, starter=f"library-{lava.pk}")
    assert not fateclock.entry(hero, "Лава").shared
    fateclock.press("share_entry", kind="spells", entry=lava, on="false")
    assert names(fateclock, "spells", by="player") == []


def test_a_batch_is_one_event_that_can_be_undone_and_is_not_repeated(table):
    event = stock_up(table, foes=3, items=shelves.SHELF_SIZE + 1, key="once").event
    assert stock_up(table, foes=3, key="once").event == event
    assert (len(kept(table, "foes")), len(kept(table, "items"))) == (3, shelves.SHELF_SIZE + 1)
    assert table.read(event, by="player") is None
    foe = kept(table, "foes")[0]
    edit = table.do("edit", actor=foe, name="Вурдалак")
    assert str(edit.number) in table.refused("undo", event=event).message
    table.do("undo", event=edit)
    table.do("undo", event=event)
    assert kept(table, "foes") == kept(table, "items") == []
    assert table.party().find(foe.pk) is None


def test_the_library_has_a_limit_of_its_own(table, monkeypatch):
    monkeypatch.setattr(limits, "LIBRARY", 3)
    monkeypatch.setattr(limits, "CHARACTERS", 1)
    stock_up(table, foes=2)
    table.hero()
    rows = table.party().rows.count()
    with pytest.raises(Rejected, match="3"):
        stock_up(table, items=2)
    assert table.party().rows.count() == rows
    sword = item(table)
    assert table.refused("add_library_foe", name="Огр").status == 409
    removal = table.do("remove_item", actor=sword.character_id, item=sword)
    spell(table)
    assert table.refused("undo", event=removal).status == 409


def test_the_page_is_searched_and_paged(table):
    stock_up(table, foes=45, items=2)
    spell(table)
    assert [page(table, page=number).text.count('<li id="row-') for number in (1, 2, "x")] == [40, 5, 40]
    assert page(table, "items/", search="емкость 1").text.count('<li id="entry-') == 1
    assert "Лава" in page(table, "spells/").text
    assert page(table, "hats/").status_code == 404


def test_a_gm_copies_from_their_own_campaigns_alone(table):
    stock_up(table, foes=2)
    other = CampaignFactory(game=table.game, gm=table.users["gm"])
    foreign = CampaignFactory(game=table.game, gm=table.users["player"])
    address, source = f"{other.url}library/foes/copy", {"source": table.campaign.pk}
    assert f'value="{table.campaign.pk}"' in table.client().get(address).text
    assert [table.client().post(address, source).status_code for _each in range(2)] == [200, 409]
    assert table.client().get(f"{other.url}library/").text.count("<b>Упырь") == 2
    assert table.client("player").post(f"{foreign.url}library/foes/copy", source).status_code == 404


def test_an_import_sweeps_away_what_a_killed_one_left_long_ago(table, monkeypatch):
    def killed():
        with monkeypatch.context() as patch:
            patch.setattr(staging, "play", lambda *arguments: 1 / 0)
            patch.setattr(staging, "_discard", lambda *arguments: None)
            with pytest.raises(ZeroDivisionError):
                stock_up(table, foes=2, items=2)

    def rows():
        return set(table.party().rows.values_list("pk", flat=True))

    stock_up(table, foes=1, items=1)
    table.do("undo", event=stock_up(table, foes=1, items=1).event)
    logged = rows()
    killed()
    abandoned = rows() - logged
    stock_up(table, items=1)
    assert abandoned < rows(), "it may be another GM's import, still running"
    monkeypatch.setattr(staging, "ABANDONED_SECONDS", -2)
    stock_up(table, items=1)
    assert logged < rows()
    assert not abandoned & rows()
    assert names(table, "foes") == ["Упырь 0"]


def test_a_ring_shows_what_it_does_and_may_be_given_a_summons(rogues):
    rogues.do("save_foe", actor=rogues.foe("Волк"))
    item(rogues, "Мел")
    ring = item(rogues, "Зов", kind="ring", spell_damage="Ld6")
    rogues.do("set_summons", actor=ring.character, item=ring, creature=kept(rogues, "foes")[0])
    shown = page(rogues, "items/").text
    assert 'aria-label="Summons: Зов"' in shown
    assert 'aria-label="Summons: Мел"' not in shown
    assert "damage Ld6" in shown
    assert "summons Волк" in shown
