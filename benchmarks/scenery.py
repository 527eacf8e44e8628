"""What a GM adds to a table: foes on a map, and a library with encounters."""

from rules.grid import Square


def lay_out(table, side, foes, *, party_at, foes_at):
    """Everyone on a map of rooms, nine squares a side, with a door in the middle of each wall."""
    walls = [
        str(Square(column, row))
        for column in range(side)
        for row in range(side)
        if 9 in (column % 10, row % 10) and 4 not in (column % 10, row % 10)
    ]
    table.rule("add_foes", name=f"Скелет ×{foes}")
    table.rule("set_map", width=side, height=side, walls=walls)
    table.rule("drop_side", side="party", square=party_at)
    table.rule("drop_side", side="foes", square=foes_at)


def prepare(server, table, *, foes, items, encounters):
    server.call(_stock_up, table.id, foes, items)
    for number in range(encounters):
        table.rule("add_encounter", name=f"Зал {number}", text="Темно.")
    for encounter in table.gm.visitor.api(f"campaigns/{table.id}?bestiary=0").json["encounters"]:
        table.rule("add_foes", name="Скелет ×3", encounter=encounter["id"])


def _stock_up(campaign_id, foes, items):
    """In the server's backstage process, where Django is set up."""
    from campaign.actions.editing import filled
    from campaign.models import Member
    from sheets.library import staging

    gm = Member.objects.get(campaign_id=campaign_id, is_gm=True)
    party = gm.campaign.game.party(gm)
    item = party.model.list_model("items")
    bestiary = [(filled(party.model(), {"name": f"Упырь {n}"}), [item(name="Коготь")]) for n in range(foes)]
    staging.add(gm.user, party, foes=bestiary, entries=[item(name=f"Вещь {n}") for n in range(items)])
