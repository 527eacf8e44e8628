"""The pages of play beside a full library and a hundred encounters, against the same table without them."""

from benchmarks.measure import medians, ms, report, serving
from benchmarks.pages import loading_after
from benchmarks.table import SHEETS, Caller, Table

FOES, ITEMS = 3_000, 2_000
ENCOUNTERS = 100
TARGET = 1.1


def stock_up(campaign_id):
    """In the server's backstage process, where Django is set up."""
    from campaign.actions.editing import filled
    from campaign.models import Member
    from sheets.library import staging

    gm = Member.objects.get(campaign_id=campaign_id, is_gm=True)
    party = gm.campaign.game.party(gm)
    item = party.model.list_model("items")
    foes = [(filled(party.model(), {"name": f"Упырь {n}"}), [item(name="Коготь")]) for n in range(FOES)]
    staging.add(gm.user, party, foes=foes, entries=[item(name=f"Вещь {n}") for n in range(ITEMS)])


def prepare(server, table):
    server.call(stock_up, table.id)
    api, campaign = table.gm.visitor.api, f"campaigns/{table.id}"
    for number in range(ENCOUNTERS):
        assert api(f"{campaign}/actions/add_encounter", {"name": f"Зал {number}", "text": "Темно."}).status == 201
    for encounter in api(f"{campaign}?bestiary=0").json["encounters"]:
        assert api(f"{campaign}/actions/add_foes", {"name": "Скелет ×3", "encounter": encounter["id"]}).status == 201


def run(options):
    for game in SHEETS:
        print(f"{game}:")
        with serving() as server:
            tables = Table(server, game=game), Table(server, "Склеп", game=game)
            prepare(server, tables[1])
            for table in tables:
                table.fill_log()
                table.answer_prompts()
            for what, path in [("Campaign page", "page"), ("Sheet", "sheet")]:
                trials = (
                    loading_after(table.rename_item, Caller(table.gm.visitor), getattr(table, path)) for table in tables
                )
                bare, stocked = medians(*trials, samples=options.samples)
                detail = f"{ms(stocked)} against {ms(bare)}"
                report(f"{what} after an edit, with a full library", stocked / bare, "×", target=TARGET, detail=detail)
