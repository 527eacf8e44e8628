import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

# Terms are split at spaces and nowhere else, so both databases find the same.
FULL_TEXT = {
    "sqlite": [
        """CREATE VIRTUAL TABLE campaign_fulltext
           USING fts5(terms, content='', detail=none, columnsize=0, tokenize="ascii tokenchars '#%'")""",
        """CREATE TRIGGER keywords_added AFTER INSERT ON campaign_keywords BEGIN
           INSERT INTO campaign_fulltext (rowid, terms) VALUES (new.event_id, new.terms); END""",
        """CREATE TRIGGER keywords_deleted AFTER DELETE ON campaign_keywords BEGIN
           INSERT INTO campaign_fulltext (campaign_fulltext, rowid, terms)
           VALUES ('delete', old.event_id, old.terms); END""",
    ],
    "postgresql": [
        """CREATE INDEX campaign_fulltext ON campaign_keywords
           USING gin (array_to_tsvector(string_to_array(terms, ' '))) WITH (fastupdate = off)""",
    ],
}


def add_full_text(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    for statement in FULL_TEXT[schema_editor.connection.vendor]:
        schema_editor.execute(statement, None)


def drop_full_text(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """The rest goes with the table of keywords."""
    if schema_editor.connection.vendor == "sqlite":
        schema_editor.execute("DROP TABLE campaign_fulltext")


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Bookmark",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="bookmark",
                        serialize=False,
                        to="campaign.campaign",
                    ),
                ),
                ("edition", models.PositiveIntegerField(default=0)),
                ("revised", models.PositiveIntegerField(default=0)),
                ("number", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Keywords",
            fields=[
                (
                    "event",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaign.event",
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("terms", models.TextField()),
            ],
        ),
        migrations.RemoveIndex(model_name="event", name="events_since"),
        migrations.AddIndex(
            model_name="event", index=models.Index(fields=["campaign", "revised", "number"], name="events_since")
        ),
        migrations.RunPython(add_full_text, drop_full_text),
    ]
