from django.db import migrations, models

import campaign.columns


class Migration(migrations.Migration):
    dependencies = [
        ("fateclock", "0002_effect_bar"),
    ]

    operations = [
        migrations.AddField(
            model_name="effect",
            name="damage",
            field=campaign.columns.FormulaColumn(
                blank=True, default="", max_length=500, verbose_name="damage each round"
            ),
        ),
        migrations.AddField(
            model_name="effect",
            name="from_foe",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="effect",
            name="healing",
            field=campaign.columns.FormulaColumn(
                blank=True, default="", max_length=500, verbose_name="healing each round"
            ),
        ),
    ]
