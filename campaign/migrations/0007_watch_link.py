import django.db.models.deletion
from django.db import migrations, models

import campaign.models.table


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0006_rules_text"),
    ]

    operations = [
        migrations.CreateModel(
            name="WatchLink",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.CharField(default=campaign.models.table.new_code, max_length=24, unique=True)),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="watch_link", to="campaign.campaign"
                    ),
                ),
            ],
        ),
    ]
