"""What is prepared stays the GM's in every outlet, and a refusal leaves nothing behind."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from campaign import limits
from campaign.models import Event
from sheets.library.tables.files import TABLE_MB
from sheets.models import Portrait
from tests.factories import CampaignFactory
from tests.sheets.library.test_library import item, kept, spell, stock_up
from tests.sheets.test_encounters import SECRETS, prepare


def portray(table, foe):
    file = BytesIO()
    Image.new("RGB", (8, 8)).save(file, "PNG")
    picture = SimpleUploadedFile("foe.png", file.getvalue())
    assert table.client().post(f"{foe.get_absolute_url()}portrait", {"picture": picture}).status_code == 200
    return f"{foe.get_absolute_url()}portrait/{table.fresh(foe).portrait}.webp"


def test_nothing_prepared_reaches_the_forum_a_link_or_the_logs_file(any_table):
    table, hero = any_table, any_table.hero()
    campaign, gm, player = table.campaign.pk, table.client(), table.client("player")
    room = prepare(table)
    table.do("add_loot", encounter=room, item=item(table, "Корона"))
    table.do("add_table", name="Склеп", text="Упырь\nКорона")
    spell(table, "Склеп")
    stock_up(table, foes=1)
    table.do("undo", event=table.do("start_encounter", encounter=room))
    table.do("roll", by="player", actor=hero, formula="d6")

    events = Event.objects.all()
    answers = [gm.get(reverse(name, args=[campaign])) for name in ("forum:round", "forum:party")]
    answers += [gm.get(reverse("forum:roll", args=[campaign, event.number])) for event in events]
    answers += [player.get(reverse("roll", args=[event.token])) for event in events]
    answers.append(player.get(reverse("log_table", args=[campaign])))
    seen = b"".join(answer.getvalue() for answer in answers).decode()
    assert hero.name in seen
    assert [secret for secret in SECRETS if secret in seen] == []


@pytest.mark.parametrize("is_waiting", [False, True])
def test_a_prepared_foe_takes_a_portrait_that_players_cannot_load(any_table, is_waiting):
    if is_waiting:
        foe = any_table.party().find(prepare(any_table).foes.first().character)
    else:
        stock_up(any_table, foes=1)
        (foe,) = kept(any_table, "foes")
    address = portray(any_table, foe)
    assert [any_table.client(who).get(address).status_code for who in ("gm", "player")] == [200, 404]


def test_portraits_are_copied_only_with_their_foes(any_table, monkeypatch):
    stock_up(any_table, foes=2)
    portray(any_table, kept(any_table, "foes")[0])
    other = CampaignFactory(game=any_table.game, gm=any_table.users["gm"])

    def copy_with_room_for(entries):
        monkeypatch.setattr(limits, "LIBRARY", entries)
        answer = any_table.client().post(f"{other.url}library/foes/copy", {"source": any_table.campaign.pk})
        return answer.status_code, Portrait.objects.filter(campaign=other).count()

    assert [copy_with_room_for(entries) for entries in (1, 2)] == [(409, 0), (200, 1)]


def test_pasted_cells_may_be_as_large_as_a_file(rogues):
    cells = "Название\tЦена\nЛампа\t5" + " " * (TABLE_MB * limits.MB - 100)
    answer = rogues.client().post(f"{rogues.url}library/items/import", {"cells": cells})
    assert (answer.status_code, "Лампа" in answer.text) == (200, True)
