"""A page costs the same however much has been played."""

import re

from django.core.cache import caches
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from campaign.models import Bookmark, Campaign, Event, Keywords, Mention


def queries(client, url):
    with CaptureQueriesContext(connection) as captured:
        assert client.get(url).status_code == 200
    return [query["sql"] for query in captured]


def costs(clients, urls):
    """For each reader and page, the number of queries with a cold cache and with a warm one."""
    counts = {}
    for who, client in clients.items():
        for url in urls:
            for cache in caches.all():
                cache.clear()
            counts[who, url] = (len(queries(client, url)), len(queries(client, url)))
    return counts


def an_entry(list_name):
    return {"name": "Вещь"} | ({"formula": "d6"} if list_name == "rolls" else {})


def populate(table, hero, times):
    for _ in range(times):
        lists = {name: [an_entry(name)] for name in hero.lists}
        friend = table.hero("Друг", by="other", charisma=1, **lists)
        table.character("Слуга", role="henchman", master=friend, **lists)
        gone = table.hero("Ушедший", charisma=1)
        table.character("Сирота", role="henchman", master=gone)
        table.do("archive", actor=gone)
        table.character("Паж", role="henchman", master=hero, force=True, **lists)
        foe = table.foe(items=[{"name": "Меч", "kind": "weapon", "damage": "d6"}])
        table.do("save_foe", actor=foe)
        table.do("add_item", actor=table.party().stash, name="Клад")
        table.do("add_item", actor=hero, name="Меч", kind="weapon", damage="d6")
        for name in hero.lists:
            table.do(f"add_{name[:-1]}", actor=hero, force=True, **an_entry(name))
        table.do("request", targets=[hero, friend], **table.check)
        table.do("check", by="player", actor=hero, **table.check)
        table.do("undo", event=table.do("attack", actor=friend, target=foe))


def test_pages_make_the_same_queries_for_a_small_party_and_a_large(any_table):
    table, hero = any_table, any_table.hero()
    clients = {who: table.client(who) for who in ("gm", "player")}
    urls = [table.url, f"{table.url}?since=0", hero.get_absolute_url(), f"{table.url}settings/"]
    urls += [f"{table.url}actions/attack?actor={hero.pk}"]
    populate(table, hero, 1)
    few = costs(clients, urls)
    populate(table, hero, 2)
    assert costs(clients, urls) == few
    assert few["player", table.url][1] < few["player", table.url][0]


def test_a_fight_costs_the_same_queries_however_many_are_waited_for(any_table):
    table, hero = any_table, any_table.hero()
    table.start_fight()
    clients, urls = {"gm": table.client()}, [table.url, hero.get_absolute_url()]
    few = costs(clients, urls)
    for _ in range(3):
        table.hero("Друг")
    assert costs(clients, urls) == few


def double_the_log(campaign):
    """Every event once more, with its mentions and keywords, after the last."""
    shift = Campaign.objects.get(pk=campaign.pk).version
    ids = Event.objects.order_by("pk").last().pk
    moved = {"number": f"number + {shift}", "revised": f"revised + {shift}", "event_id": f"event_id + {ids}"}
    copied = {
        Event: moved | {"id": f"id + {ids}", "token": f"CAST(id + {ids} AS TEXT)"},
        Mention: moved,
    }
    if shift < 1000:  # Indexing more would be most of the test's time.
        copied[Keywords] = moved
    with connection.cursor() as cursor:
        for model, values in copied.items():
            columns = [field.column for field in model._meta.concrete_fields if field.column != "id" or model is Event]
            names = ", ".join(f'"{column}"' for column in columns)
            selected = ", ".join(values.get(column, f'"{column}"') for column in columns)
            table = model._meta.db_table
            cursor.execute(f"INSERT INTO {table} ({names}) SELECT {selected} FROM {table}")
    Campaign.objects.filter(pk=campaign.pk).update(version=F("version") * 2)
    Bookmark.objects.filter(pk=campaign.pk).update(revised=shift * 2, number=shift * 2)


def plan(sql):
    with connection.cursor() as cursor:
        cursor.execute(f"{connection.ops.explain_query_prefix()} {sql}")
        return "\n".join(str(row[-1]) for row in cursor.fetchall())


def test_a_hundred_thousand_events_cost_no_more_than_a_hundred_and_are_read_by_index(any_table):
    table, heroes = any_table, [any_table.hero(f"Герой {number}") for number in range(8)]
    table.do("add_foes", name="Гоблин ×20")
    for hero in heroes * 2:
        table.do("check", by="player", actor=hero, reason="Дверь", **table.check)
    clients = {who: table.client(who) for who in ("gm", "player")}
    about = f"character={heroes[0].pk}"
    filters = [
        "",
        "before=90",
        "topic=rolls",
        "topic=all",
        about,
        "search=дверь",
        "search=окно",
        f"{about}&topic=rolls&search=дверь",
    ]

    def urls():
        since = f"?since={table.member().campaign.version - 2}"
        pages = [table.url, table.url + since, f"{table.url}{since}&topic=rolls", f"{table.url}{since}&{about}"]
        return [*pages, heroes[0].get_absolute_url(), *(f"{table.url}log?{each}" for each in filters)]

    def grow_to(count):
        clients["gm"].get(f"{table.url}log?search=дверь")  # Indexes what there is to double.
        while Event.objects.count() < count:
            double_the_log(table.campaign)
        if connection.vendor == "postgresql":  # Its autovacuum can't see into a test's transaction.
            connection.cursor().execute("ANALYZE campaign_event, campaign_mention, campaign_keywords")
        spent = costs(clients, urls())
        return [[cost for key, cost in spent.items() if ("search" in str(key)) == wanted] for wanted in (False, True)]

    (pages, _few_matches), (_pages, searches) = grow_to(100), grow_to(1000)
    # A search makes one more query once it has more matches than it tries first.
    assert grow_to(100_000) == [pages, searches]

    plans = {
        (who, url): "\n".join(plan(sql) for sql in queries(client, url) if '"campaign_event"' in sql)
        for who, client in clients.items()
        for url in urls()
    }
    assert [f"{key}: {steps}" for key, steps in plans.items() if not is_by_index(key[1], steps)] == []


def is_by_index(url, steps):
    """No table is read whole, and nothing is sorted but the few rows that `since` or an early `before` leaves."""
    if "search" in url:  # Its matches are sorted, and most of this log's few keywords match.
        return not re.search("(SCAN|Seq Scan on) campaign_(event|mention)", steps)
    if re.search("SCAN campaign_|Seq Scan", steps):
        return False
    if "since" in url:
        return "events_since" in steps
    return "before" in url or not re.search("TEMP B-TREE|Sort", steps)
