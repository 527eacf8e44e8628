import django.db.models.deletion
from django.db import migrations, models

import sheets.models.map_picture


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0006_rules_text"),
        ("sheets", "0003_battlemap"),
    ]

    operations = [
        migrations.CreateModel(
            name="MapPicture",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("token", models.CharField(default=sheets.models.map_picture.new_token, max_length=32, unique=True)),
                ("digest", models.CharField(max_length=32)),
                ("is_drawn", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="map_pictures",
                        to="campaign.campaign",
                    ),
                ),
                # Last, since SQLite reads through a blob to reach the columns after it.
                ("content", models.BinaryField()),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("campaign", "digest"), name="one_picture_of_a_map")],
            },
        ),
    ]
