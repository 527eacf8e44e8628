"""The library in the API and in a campaign's file."""

from campaign.models import Event
from tests.api.caller import Caller
from tests.factories import CampaignFactory
from tests.sheets.library.test_library import SECRET, item, kept, names, spell, stock_up
from tests.transfer.helpers import exported, imported, marked


def test_the_api_lists_each_kind_and_gives_a_player_only_what_is_shared(any_table):
    gm, player = (Caller(any_table.users[name], any_table.campaign) for name in ("gm", "player"))
    stock_up(any_table, foes=1)
    item(any_table)
    any_table.do("share_entry", kind="items", entry=item(any_table, "Верёвка"))

    def listed(caller, kind):
        return [entry["name"] for entry in caller.get(f"library/{kind}").json()["entries"]]

    assert gm.get("library/foes").json()["entries"] == gm.get().json()["bestiary"] != []
    assert gm.get().json().keys() - gm.get(bestiary=0).json().keys() == {"bestiary"}
    assert listed(gm, "items") == [SECRET, "Верёвка"]
    assert [listed(player, kind) for kind in ("foes", "items", "spells")] == [[], ["Верёвка"], []]
    assert gm.get("library/hats").status_code == 404


def test_the_api_copies_once_for_a_key(any_table):
    spell(any_table)
    other = Caller(any_table.users["gm"], CampaignFactory(game=any_table.game, gm=any_table.users["gm"]))
    body, key = {"source": any_table.campaign.pk}, {"Idempotency-Key": "once"}
    first, again = (other.post("library/spells/copy", body, **key) for _each in range(2))
    assert (first.status_code, again.status_code) == (201, 200)
    assert first.json() == again.json() == other.get("library/spells").json()


def test_a_library_travels_with_its_undo(any_table):
    number = stock_up(any_table, foes=2, items=2).event.number
    any_table.do("share_entry", kind="items", entry=item(any_table))
    file = exported(any_table)
    twin = imported(any_table, file)
    assert exported(twin) == marked(file)
    twin.do("undo", event=Event.objects.get(campaign=twin.campaign, number=number))
    assert (names(twin, "foes"), [entry.shared for entry in kept(twin, "items")]) == ([], [True])
    assert len(names(any_table, "foes")) == 2
