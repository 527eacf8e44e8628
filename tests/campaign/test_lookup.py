"""The prepared queries do what the ORM would."""

from campaign.models import Campaign
from campaign.models.lookup import rows_where, update_row
from grimuar.accounts.models import Token


def state_of(row):
    return vars(row) | {"_state": (row._state.adding, row._state.db)}


def test_a_row_is_read_as_the_orm_reads_it(any_table):
    for row in (any_table.hero(), any_table.campaign):
        model = type(row)
        [found] = rows_where(model, id=row.pk)
        assert state_of(found) == state_of(model.objects.get(pk=row.pk))


def test_rows_come_in_the_models_order_when_it_descends(rogues):
    user = rogues.users["gm"]
    tokens = [Token.objects.create(user=user, label=name, digest=name) for name in "abc"]
    assert rows_where(Token, user_id=user.pk) == tokens[::-1]


def test_an_update_writes_the_named_fields_of_one_row(rogues):
    master, other = rogues.hero(), rogues.hero("Паж")
    other.notes = "Not to be stored"
    update_row(other, master=master, name="O'Brien 100%", hidden=True)
    update_row(rogues.campaign, touched={"all": 7}, waited=None)

    rows = type(master).objects.values_list("master", "name", "hidden", "notes")
    assert rows.get(pk=other.pk) == (master.pk, "O'Brien 100%", True, "")
    assert rows.get(pk=master.pk) == (None, master.name, False, "")
    assert Campaign.objects.values_list("touched", "waited").get(pk=rogues.campaign.pk) == ({"all": 7}, None)
