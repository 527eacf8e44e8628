"""A column or a model that nobody has declared reaches no player, no API answer and no file."""

import json

import pytest
from django.apps import apps
from django.db import connection, models

from campaign.actions.base import Action
from campaign.models import Campaign, Row, declared
from campaign.transfer import schema
from campaign.transfer.exporting import campaign_file
from grimuar.accounts.models import Token
from sheets.transfer import hero_file

SECRET = "swordfish"


def forget_schema():
    apps.clear_cache()
    declared._declared.cache_clear()
    schema.tables.cache_clear()


@pytest.fixture
def add_column(db):
    added = []

    def add(model):
        field = models.CharField(max_length=20, null=True, blank=True)
        model.add_to_class("password", field)
        added.append(field)
        with connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
            cursor.execute(f"ALTER TABLE {model._meta.db_table} ADD COLUMN password varchar(20)")
        forget_schema()

    yield add
    for field in added:
        field.model._meta.local_fields.remove(field)
        del field.model.password
    forget_schema()


@pytest.fixture
def vault(any_table):
    class Vault(Row):
        campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
        password = models.CharField(max_length=20)
        archived = models.BooleanField(default=False)

        class Meta:
            app_label = any_table.game

    editor = connection.schema_editor()
    editor.deferred_sql = []  # SQLite refuses to enter an editor inside the test's transaction.
    with connection.cursor() as cursor:
        cursor.execute(editor.table_sql(Vault)[0])
    forget_schema()
    yield Vault
    del apps.all_models[any_table.game]["vault"]
    forget_schema()


def play_step(table, step):
    class Step(Action):
        def perform(self, turn):
            step(turn)
            turn.log("note", text="Something happened.")

    return table.do(Step)


def all_that_leaves(table, hero):
    answers = []
    for name in ("gm", "player"):
        headers = {"Authorization": f"Bearer {Token.objects.issue(table.users[name], 'bot')}"}
        for path in ("", "/events"):
            answer = table.client(name).get(f"/api/v1/campaigns/{table.campaign.pk}{path}", headers=headers)
            assert answer.status_code == 200
            answers.append(answer.text)
    dialog = table.dialog("edit", by="player", actor=hero).text
    files = [campaign_file(table.member()), hero_file.write(table.fresh(hero))]
    return "\n".join([*answers, dialog, *map("".join, files)])


def test_a_new_column_is_private(any_table, add_column):
    hero = any_table.hero()
    add_column(Campaign)
    add_column(type(hero))

    def step(turn):
        turn.change(turn.campaign, password=SECRET)
        turn.change(any_table.fresh(hero), password=SECRET)

    play_step(any_table, step)

    assert any_table.fresh(hero).password == any_table.member().campaign.password == SECRET
    sent = all_that_leaves(any_table, hero)
    assert "Ёжик" in sent
    assert SECRET not in sent
    assert "password" not in sent
    assert any_table.refused("edit", by="player", actor=hero, password="mine").status == 400


def test_a_declared_column_is_shown_and_carried(any_table, add_column, monkeypatch):
    hero = any_table.hero()
    model = type(hero)
    for declaration in ("public_fields", "portable_fields"):
        monkeypatch.setattr(model, declaration, (*getattr(model, declaration), "password"))
    add_column(model)

    any_table.do("edit", by="player", actor=hero, password=SECRET)

    assert any_table.sheet(hero, by="player")["password"] == SECRET
    assert json.loads("".join(campaign_file(any_table.member())))["characters"][1]["password"] == SECRET


def test_a_new_model_is_private(any_table, vault):
    hero = any_table.hero()

    play_step(any_table, lambda turn: turn.change(turn.create(vault(campaign=turn.campaign)), password=SECRET))

    assert vault.objects.get().password == SECRET
    sent = all_that_leaves(any_table, hero)
    assert SECRET not in sent
    assert "vault" not in sent


def test_a_game_written_before_declarations_still_carries_everything(any_table, monkeypatch):
    any_table.hero(items=[{"name": "Rope"}])
    before = any_table.state(), "".join(campaign_file(any_table.member()))
    with monkeypatch.context() as patch:
        for model in apps.get_app_config(any_table.game).get_models():
            patch.delattr(model, "portable_fields")
            if "public_fields" in vars(model):
                patch.delattr(model, "public_fields")
        forget_schema()
        after = any_table.state(), "".join(campaign_file(any_table.member()))
    forget_schema()

    assert after == before
