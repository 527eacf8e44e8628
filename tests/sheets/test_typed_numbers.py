"""Formulas and numbers, from what is typed to what the table sees."""

import pytest
from django.core.exceptions import ValidationError

from campaign.fields import NumberField, StoredFormulaField
from tests.table import Table

pytestmark = pytest.mark.django_db


@pytest.fixture(params=["rogues", "fateclock"])
def table(request):
    return Table(request.param)


@pytest.mark.parametrize(("relation", "success"), [(">", False), (">=", True), ("<", False), ("<=", True)])
def test_a_comparison_gives_success(relation, success):
    table = Table("rogues")
    event = table.read(table.do("roll", formula=f"1d20+3{relation}15", dice=[12]), by="player")
    assert event["success"] is success
    assert f"1d20+3{relation}15" in event["text"]
    assert ("success" if success else "failure") in event["text"]


def test_a_foes_success_is_veiled_like_its_total(table):
    event = table.read(table.do("roll", actor=table.foe(), formula="d20+5>17", dice=[14]), by="player")
    assert event.get("success") is None
    assert not any(secret in event["text"] for secret in ("success", "failure", "17"))


@pytest.mark.parametrize("amount", ["d6>3", "-3 fire", "1,5", "2 3", "2 куба"])
def test_damage_that_is_no_amount_is_refused(table, amount):
    assert "amount" in table.refused("damage", target=table.hero(), amount=amount).fields


def test_a_stored_formula_has_no_comparison():
    with pytest.raises(ValidationError, match="nothing to compare"):
        StoredFormulaField().clean("d6>3")


@pytest.mark.parametrize(("text", "number"), [("+2", 2), ("−3", -3), ("1 000", 1000), ("+ 1500", 1500), ("2.0", 2)])
def test_numbers_as_people_type_them(text, number):
    assert NumberField().clean(text) == number


@pytest.mark.parametrize("text", ["2+1", "1,5", "2 3", "1.000"])
def test_a_dialog_refuses_what_is_no_number_and_keeps_it(table, text):
    fields = {"actor": table.hero().pk, "modifier": text, **table.check}
    answer = table.client(HX_Trigger="action-form").post(f"{table.url}actions/check", fields)
    assert answer.status_code == 400
    assert f'type="text" name="modifier" value="{text}" inputmode="text"' in answer.text


def test_a_number_that_is_never_negative_gets_the_numeric_pad():
    assert NumberField(min_value=0).widget.attrs["inputmode"] == "numeric"


def test_the_dice_box_says_how_it_reads_a_text(table):
    def reading(formula, by="player"):
        return table.client(by).post(f"{table.url}dice/reading", {"formula": formula})

    assert reading("d20 stealth +3").text == "Will roll 1d20+3, for “stealth”"
    assert "Did you mean “2d6”?" in reading("2 dice").text
    assert reading(" ").text == ""
    assert reading("d20", by="stranger").status_code == 404
