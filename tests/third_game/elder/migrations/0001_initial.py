import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import campaign.columns


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaign", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Character",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100, verbose_name="name")),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("pc", "hero"),
                            ("henchman", "henchman"),
                            ("property", "living property"),
                            ("foe", "foe"),
                            ("bestiary", "bestiary"),
                            ("stash", "stash"),
                        ],
                        default="pc",
                        max_length=10,
                        verbose_name="role",
                    ),
                ),
                (
                    "level",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="level",
                    ),
                ),
                (
                    "xp",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="experience",
                    ),
                ),
                ("hidden", models.BooleanField(default=False, verbose_name="hidden from players")),
                ("notes", models.TextField(blank=True, max_length=50000, verbose_name="notes")),
                ("private_notes", models.TextField(blank=True, max_length=50000, verbose_name="private notes")),
                ("gm_notes", models.TextField(blank=True, max_length=50000, verbose_name="GM's notes")),
                ("portrait", models.CharField(blank=True, editable=False, max_length=32)),
                ("archived", models.BooleanField(default=False, editable=False)),
                ("hp", models.IntegerField(default=6)),
                ("hp_max", models.IntegerField(default=6)),
                ("grit", models.IntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(app_label)s_characters",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "master",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="followers",
                        to="elder.character",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Effect",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100, verbose_name="name")),
                ("position", models.IntegerField(default=0, editable=False)),
                ("archived", models.BooleanField(default=False, editable=False)),
                ("turns", models.IntegerField(default=1)),
                (
                    "character",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="elder.character",
                    ),
                ),
            ],
            options={
                "ordering": ("position", "pk"),
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100, verbose_name="name")),
                ("position", models.IntegerField(default=0, editable=False)),
                ("archived", models.BooleanField(default=False, editable=False)),
                ("description", models.TextField(blank=True, max_length=50000, verbose_name="description")),
                (
                    "quantity",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="quantity",
                    ),
                ),
                ("equipped", models.BooleanField(default=True, verbose_name="worn or at hand")),
                ("damage", campaign.columns.FormulaColumn(blank=True, max_length=500, verbose_name="damage")),
                ("ranged", models.BooleanField(default=False, verbose_name="ranged")),
                ("kind", models.CharField(default="gear", max_length=8)),
                (
                    "character",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="elder.character",
                    ),
                ),
            ],
            options={
                "ordering": ("position", "pk"),
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Request",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("position", models.IntegerField(default=0, editable=False)),
                ("archived", models.BooleanField(default=False, editable=False)),
                ("name", models.CharField(blank=True, max_length=500, verbose_name="reason")),
                ("asked", models.PositiveIntegerField(default=0, editable=False)),
                ("answered", models.BooleanField(default=False, editable=False)),
                (
                    "character",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="elder.character",
                    ),
                ),
            ],
            options={
                "ordering": ("position", "pk"),
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Scene",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "round",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="round",
                    ),
                ),
                (
                    "first_side",
                    models.CharField(
                        blank=True,
                        choices=[("party", "the party"), ("foes", "the foes")],
                        max_length=5,
                        null=True,
                        verbose_name="first to act",
                    ),
                ),
                (
                    "campaign",
                    models.OneToOneField(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(app_label)s_scene",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
    ]
