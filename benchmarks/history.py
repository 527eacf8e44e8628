"""The campaign page over a long log, against a short one."""

from datetime import timedelta

from django.db import connection, transaction
from django.db.models import F, Max
from django.utils import timezone

from benchmarks.measure import medians, ms, report, serving
from benchmarks.pages import loading, loading_after
from benchmarks.table import Table

SHORT = 1000


def run(options):
    with serving() as small, serving() as large:
        short, long = long_table(small, SHORT), long_table(large, options.events)
        for what, trial in [
            ("Campaign page", lambda table: loading(table.gm, table.page)),
            ("The same after a roll", lambda table: loading_after(table.check, table.gm, table.page)),
        ]:
            few, many = medians(trial(short), trial(long), samples=options.samples)
            label = f"{what} at {options.events:,} events, against {SHORT:,}"
            report(label, many / few, "×", target=1.2, detail=f"{ms(many)}, against {ms(few)}")


def long_table(server, events):
    table = Table(server)
    table.fill_log()
    table.gm.get(f"{table.page}log?search=d20")  # Indexes the log, so that its keywords are doubled with it.
    server.call(_lengthen_log, table.id, events)
    table.fill_log()
    return table


def _lengthen_log(campaign_id, length):
    """Double the log in SQL until it is long enough: playing a million turns would take hours."""
    from campaign.models import Bookmark, Campaign, Event, Keywords, Mention

    campaign = Campaign.objects.filter(pk=campaign_id)
    with transaction.atomic():
        Event.objects.update(created_at=timezone.now() - timedelta(days=1), key="")
        while (last := campaign.get().version) < length:
            count, ids = min(last, length - last), Event.objects.aggregate(last=Max("pk"))["last"]
            number = f"number + {last}"
            _repeat(Event, count, number=number, revised=number, token=f"'copy' || ({number})")
            _repeat(Mention, count, number=number, event_id=f"event_id + {ids}")
            _repeat(Keywords, count, number=number, event_id=f"event_id + {ids}")
            campaign.update(version=F("version") + count)
        Bookmark.objects.update(revised=length, number=length)
    assert Event.objects.count() == length


def _repeat(model, count, **changed):
    columns = [field.column for field in model._meta.concrete_fields if field.column != "id"]
    quote, table = connection.ops.quote_name, model._meta.db_table
    values = ", ".join(changed.get(column, quote(column)) for column in columns)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(map(quote, columns))})"
            f" SELECT {values} FROM {table} WHERE number <= {count} ORDER BY number"
        )
