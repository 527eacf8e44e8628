"""Whatever is exported comes in again: compressed, as a stream, and within named limits."""

import gzip
import json
import tracemalloc
from io import BytesIO

import pytest

from campaign import limits
from campaign.transfer import packing
from campaign.transfer.flaws import Flaw
from campaign.transfer.source import Source
from campaign.views.uploads import limit_in_mb
from sheets.transfer import hero_file
from tests.api.caller import Caller, error_of
from tests.transfer.helpers import exported, imported, marked, refusal
from tests.transfer.test_hero import bring, file_of, refused, send


@pytest.fixture
def bot(rogues):
    return Caller(rogues.users["gm"], rogues.campaign)


def text_of(data):
    source = Source(BytesIO(data))
    return "".join(iter(lambda: source.read(61), ""))


def test_a_compressed_file_is_offered_and_read_by_the_page_and_the_api(rogues, bot):
    rogues.character("Ёжик")
    client, address = rogues.client(), f"{rogues.url}export?compression=gzip"
    assert address in client.get(f"{rogues.url}settings/").text
    response = client.get(address, headers={"Accept-Encoding": "gzip"})
    file = response.getvalue()

    assert response["Content-Type"] == "application/gzip"
    assert ".json.gz" in response["Content-Disposition"]
    assert bot.get("export", compression="gzip").getvalue() == file
    assert gzip.decompress(file) == exported(rogues)
    assert exported(imported(rogues, file)) == marked(exported(rogues))
    assert client.post("/import/", {"file": BytesIO(file)}).url.endswith("?imported")
    error_of(bot.get("export", compression="rar"), 400)


def test_a_log_that_repeats_itself_imports_past_the_limit_on_plain_files(rogues, bot, monkeypatch):
    monkeypatch.setattr(limits, "CAMPAIGN_FILE_MB", 1)
    for _hero in range(8):
        rogues.character(**dict.fromkeys(["notes", "private_notes", "gm_notes"], "я" * limits.NOTES))
    plain = exported(rogues)

    assert "limit is 1 MB" in error_of(bot.post("/import", plain), 413)
    assert "limit is 1 MB" in error_of(bot.post("/import", gzip.compress(plain)), 413)
    assert exported(imported(rogues, bot.get("export", compression="gzip").getvalue())) == marked(plain)


def test_no_file_unpacks_past_the_ceiling():
    assert packing.room_in_mb(1) == limits.CAMPAIGN_FILE_MB
    assert packing.room_in_mb(limits.CAMPAIGN_FILE_MB * limits.MB) == packing.UNPACKED_MB


def test_a_damaged_compressed_file_says_so(rogues):
    file = gzip.compress(exported(rogues))
    for damaged in (file[:2], file[:-20], file[:-8] + bytes(8), file[:12] + b"\xff" * 9 + file[21:], file + b"more"):
        assert "cut short or damaged" in refusal(rogues, damaged)


@pytest.mark.parametrize("name", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"])
def test_the_sample_may_end_inside_any_letter(monkeypatch, name):
    text = '{"notes": "' + ("Ёжик в тумане, " if name == "cp1251" else "Ёж 😀, ") * 100 + '"}'
    for size in range(400, 424, 2):
        monkeypatch.setattr("campaign.transfer.source.SAMPLE", size)
        assert text_of(text.encode(name)) == text


def test_damage_past_the_sample_is_refused(monkeypatch):
    monkeypatch.setattr("campaign.transfer.source.SAMPLE", 100)
    for end in (b"\xff.", b"\xd0"):
        with pytest.raises(Flaw, match="damaged"):
            text_of("Ёжик, ".encode() * 100 + end)


def test_memory_does_not_grow_with_the_file(monkeypatch):
    monkeypatch.setattr("campaign.transfer.source.SAMPLE", 2**16)
    file = BytesIO("Ёжик 😀, ".encode() * 1_000_000)
    Source(file)  # The library loads its tables.
    tracemalloc.start()
    source = Source(file)
    while source.read(2**16):
        pass
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2 * limits.MB


def laden(rogues, letters):
    items = [{"name": f"Свиток {number}", "description": "я" * letters} for number in range(limits.ENTRIES)]
    return json.loads(file_of(rogues, rogues.character())) | {"items": items}


def test_a_hero_with_as_much_text_as_one_action_may_write_comes_in(rogues, bot):
    hero = bring(rogues, laden(rogues, 1900), "gm")
    file = file_of(rogues, hero)
    for address in (f"{rogues.url}characters/import", bot.url("characters/import")):
        assert limits.BODY_MB * limits.MB < len(file) < limit_in_mb(address) * limits.MB
    assert bot.post("characters/import", file).status_code == 201


def test_a_hero_with_more_is_refused_with_the_limit(rogues):
    assert "2 MB" in refused(rogues, laden(rogues, 4500), 409)
    endless = gzip.compress(b"{" + b" " * (hero_file.FILE_MB * limits.MB))
    assert "limit is 8 MB" in refused(rogues, endless, 413)


def test_a_hero_may_be_compressed(rogues, bot):
    hero = rogues.character("Ёжик")
    file = bot.get(f"characters/{hero.pk}/export", compression="gzip").getvalue()
    assert gzip.decompress(file) == file_of(rogues, hero)
    assert send(rogues.client(), rogues, file).status_code == 200
    assert [bot.post("characters/import", file, idempotency_key="1").status_code for _try in range(2)] == [201, 200]
    assert [each.name for each in rogues.party().heroes] == ["Ёжик"] * 3
