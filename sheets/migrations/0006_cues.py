import django.db.models.deletion
from django.db import migrations, models

import campaign.columns


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0009_waits"),
        ("sheets", "0005_post_draft"),
    ]

    operations = [
        migrations.CreateModel(
            name="Cue",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("character", campaign.columns.CharacterColumn(blank=True, editable=False, null=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[("asked", "Asked"), ("answered", "Answered"), ("passed", "Passed")],
                        editable=False,
                        max_length=8,
                    ),
                ),
                ("reason", models.CharField(blank=True, editable=False, max_length=500)),
                ("archived", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
                "indexes": [models.Index(fields=["campaign", "archived"], name="cues_standing")],
            },
        ),
    ]
