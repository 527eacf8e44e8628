import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import campaign.columns


class Migration(migrations.Migration):
    dependencies = [
        ("rogues", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="ideal_against",
            field=models.CharField(
                blank=True,
                default="",
                help_text="Types of weapon, such as “blunt, silver”. They deal one more damage die.",
                max_length=100,
                verbose_name="ideal against it",
            ),
        ),
        migrations.AddField(
            model_name="character",
            name="ideal_shared",
            field=models.BooleanField(default=False, verbose_name="players know what is ideal against it"),
        ),
        migrations.AddField(
            model_name="character",
            name="rounds_left",
            field=models.IntegerField(
                blank=True,
                editable=False,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(1000000000),
                ],
            ),
        ),
        migrations.AddField(
            model_name="character",
            name="summoner",
            field=models.ForeignKey(
                blank=True,
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="rogues.character",
            ),
        ),
        migrations.AddField(
            model_name="effect",
            name="damage",
            field=campaign.columns.FormulaColumn(
                blank=True, default="", max_length=500, verbose_name="damage each round"
            ),
        ),
        migrations.AddField(
            model_name="effect",
            name="exposed",
            field=models.BooleanField(default=False, verbose_name="open to attack"),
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
        migrations.AddField(
            model_name="effect",
            name="stat",
            field=models.CharField(
                blank=True,
                choices=[
                    ("strength", "Strength"),
                    ("dexterity", "Dexterity"),
                    ("constitution", "Constitution"),
                    ("intelligence", "Intelligence"),
                    ("wisdom", "Wisdom"),
                    ("charisma", "Charisma"),
                    ("armour", "Armour defence"),
                ],
                default="",
                max_length=12,
                verbose_name="applies to",
            ),
        ),
        migrations.AddField(
            model_name="effect",
            name="value",
            field=models.IntegerField(
                default=0,
                validators=[
                    django.core.validators.MinValueValidator(-1000000000),
                    django.core.validators.MaxValueValidator(1000000000),
                ],
                verbose_name="bonus or penalty",
            ),
        ),
        migrations.CreateModel(
            name="Roll",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100, verbose_name="name")),
                ("position", models.IntegerField(default=0, editable=False)),
                ("archived", models.BooleanField(default=False, editable=False)),
                ("formula", campaign.columns.FormulaColumn(blank=True, max_length=500, verbose_name="formula")),
                (
                    "character",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="rogues.character",
                    ),
                ),
            ],
            options={
                "verbose_name": "saved roll",
                "ordering": ("position", "pk"),
                "abstract": False,
            },
        ),
    ]
