import django.core.validators
import django.db.models.deletion
import django.db.models.expressions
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
                ("hidden", models.BooleanField(default=False, verbose_name="hidden from players")),
                ("notes", models.TextField(blank=True, max_length=50000, verbose_name="notes")),
                ("private_notes", models.TextField(blank=True, max_length=50000, verbose_name="private notes")),
                ("gm_notes", models.TextField(blank=True, max_length=50000, verbose_name="GM's notes")),
                ("portrait", models.CharField(blank=True, editable=False, max_length=32)),
                ("archived", models.BooleanField(default=False, editable=False)),
                (
                    "level",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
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
                        verbose_name="EXP",
                    ),
                ),
                (
                    "strength",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="STRENGTH",
                    ),
                ),
                (
                    "dexterity",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="DEXTERITY",
                    ),
                ),
                (
                    "endurance",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="ENDURANCE",
                    ),
                ),
                (
                    "intelligence",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="INTELLIGENCE",
                    ),
                ),
                (
                    "wisdom",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="WISDOM",
                    ),
                ),
                (
                    "charisma",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="CHARISMA",
                    ),
                ),
                (
                    "luck",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="LUCK",
                    ),
                ),
                (
                    "hp",
                    models.IntegerField(
                        default=20,
                        validators=[
                            django.core.validators.MinValueValidator(-1000000000),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="HP",
                    ),
                ),
                (
                    "sp",
                    models.IntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="SP",
                    ),
                ),
                (
                    "hp_base",
                    models.IntegerField(
                        default=20,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="base HP",
                    ),
                ),
                (
                    "sp_base",
                    models.IntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="base SP",
                    ),
                ),
                (
                    "ac_base",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-1000000000),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="base AC",
                    ),
                ),
                (
                    "actions_used",
                    models.IntegerField(
                        default=0,
                        editable=False,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                    ),
                ),
                (
                    "rewards_owed",
                    models.IntegerField(
                        default=0,
                        editable=False,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                    ),
                ),
                (
                    "fell_on_turn",
                    models.IntegerField(
                        blank=True,
                        editable=False,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(-1000000000),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                    ),
                ),
                ("declared_dead", models.BooleanField(default=False, editable=False)),
                ("spirit_in_question", models.BooleanField(default=False, editable=False)),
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
                        to="fateclock.character",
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
                (
                    "stat",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("", "nothing: only a note"),
                            ("strength", "STRENGTH"),
                            ("dexterity", "DEXTERITY"),
                            ("endurance", "ENDURANCE"),
                            ("intelligence", "INTELLIGENCE"),
                            ("wisdom", "WISDOM"),
                            ("charisma", "CHARISMA"),
                            ("luck", "LUCK"),
                            ("ac", "AC"),
                        ],
                        max_length=12,
                        verbose_name="applies to",
                    ),
                ),
                (
                    "value",
                    models.IntegerField(
                        default=0,
                        help_text="On a stat, it changes checks only.",
                        validators=[
                            django.core.validators.MinValueValidator(-1000000000),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="bonus or penalty",
                    ),
                ),
                (
                    "turns",
                    models.IntegerField(
                        blank=True,
                        help_text="Empty: until it is removed.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="turns left",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="fateclock.character",
                    ),
                ),
            ],
            options={
                "verbose_name": "effect",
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
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("gear", "gear"),
                            ("weapon", "weapon"),
                            ("armour", "armour"),
                            ("consumable", "consumable"),
                        ],
                        default="gear",
                        max_length=10,
                        verbose_name="kind",
                    ),
                ),
                (
                    "ac",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-1000000000),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="AC",
                    ),
                ),
                (
                    "min_strength",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="STRENGTH needed",
                    ),
                ),
                (
                    "min_dexterity",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="DEXTERITY needed",
                    ),
                ),
                ("heal_hp", campaign.columns.FormulaColumn(blank=True, max_length=500, verbose_name="heals HP")),
                ("heal_sp", campaign.columns.FormulaColumn(blank=True, max_length=500, verbose_name="restores SP")),
                (
                    "character",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="fateclock.character",
                    ),
                ),
            ],
            options={
                "verbose_name": "item",
                "ordering": ("position", "pk"),
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Omen",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "struck",
                    models.IntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000000),
                        ]
                    ),
                ),
                (
                    "face",
                    models.IntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ]
                    ),
                ),
                ("fate", models.CharField(choices=[("bad", "an ill omen"), ("good", "a good omen")], max_length=4)),
                ("told", models.BooleanField(default=False)),
                ("archived", models.BooleanField(default=False, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="omens",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ("struck",),
            },
        ),
        migrations.CreateModel(
            name="Power",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100, verbose_name="name")),
                ("position", models.IntegerField(default=0, editable=False)),
                ("archived", models.BooleanField(default=False, editable=False)),
                ("description", models.TextField(blank=True, max_length=50000, verbose_name="description")),
                (
                    "cost",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="cost in SP",
                    ),
                ),
                (
                    "turns",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="turns to cast",
                    ),
                ),
                ("damage", campaign.columns.FormulaColumn(blank=True, max_length=500, verbose_name="damage")),
                ("pierces", models.BooleanField(default=False, verbose_name="ignores AC")),
                ("heal_hp", campaign.columns.FormulaColumn(blank=True, max_length=500, verbose_name="heals HP")),
                ("heal_sp", campaign.columns.FormulaColumn(blank=True, max_length=500, verbose_name="restores SP")),
                (
                    "stat",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("", "none needed"),
                            ("strength", "STRENGTH"),
                            ("dexterity", "DEXTERITY"),
                            ("endurance", "ENDURANCE"),
                            ("intelligence", "INTELLIGENCE"),
                            ("wisdom", "WISDOM"),
                            ("charisma", "CHARISMA"),
                            ("luck", "LUCK"),
                        ],
                        max_length=12,
                        verbose_name="stat needed",
                    ),
                ),
                (
                    "min_stars",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="stars needed",
                    ),
                ),
                ("learned", models.BooleanField(default=True, verbose_name="learned")),
                (
                    "cast_done",
                    models.IntegerField(
                        default=0,
                        editable=False,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                    ),
                ),
                (
                    "cast_turn",
                    models.IntegerField(
                        default=0,
                        editable=False,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                    ),
                ),
                (
                    "cast_target",
                    models.ForeignKey(
                        blank=True,
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="fateclock.character",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="fateclock.character",
                    ),
                ),
            ],
            options={
                "verbose_name": "power",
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
                    "stat",
                    models.CharField(
                        choices=[
                            ("strength", "STRENGTH"),
                            ("dexterity", "DEXTERITY"),
                            ("endurance", "ENDURANCE"),
                            ("intelligence", "INTELLIGENCE"),
                            ("wisdom", "WISDOM"),
                            ("charisma", "CHARISMA"),
                            ("luck", "LUCK"),
                        ],
                        max_length=12,
                        verbose_name="stat",
                    ),
                ),
                ("mental", models.BooleanField(default=False)),
                (
                    "difficulty",
                    models.IntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(-1000000000),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                    ),
                ),
                (
                    "hidden_difficulty",
                    models.IntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(-1000000000),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="fateclock.character",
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
                    "clock",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="Fate Clock",
                    ),
                ),
                (
                    "turn",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="turn",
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
        ),
        migrations.CreateModel(
            name="Skill",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100, verbose_name="name")),
                ("position", models.IntegerField(default=0, editable=False)),
                ("archived", models.BooleanField(default=False, editable=False)),
                (
                    "value",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(-1000000000),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="bonus",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="fateclock.character",
                    ),
                ),
            ],
            options={
                "verbose_name": "skill",
                "ordering": ("position", "pk"),
                "abstract": False,
            },
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("charisma__gte", 0),
                    ("dexterity__gte", 0),
                    ("endurance__gte", 0),
                    ("intelligence__gte", 0),
                    ("luck__gte", 0),
                    ("strength__gte", 0),
                    ("wisdom__gte", 0),
                ),
                name="fateclock_stars",
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "hp__lte",
                        django.db.models.expressions.CombinedExpression(
                            models.F("hp_base"), "+", models.F("endurance")
                        ),
                    )
                ),
                name="fateclock_hp",
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("sp__gte", 0),
                    (
                        "sp__lte",
                        django.db.models.expressions.CombinedExpression(
                            models.F("sp_base"),
                            "+",
                            django.db.models.expressions.CombinedExpression(models.F("wisdom"), "/", models.Value(2)),
                        ),
                    ),
                ),
                name="fateclock_sp",
            ),
        ),
        migrations.AddConstraint(
            model_name="item",
            constraint=models.CheckConstraint(condition=models.Q(("quantity__gte", 0)), name="fateclock_quantity"),
        ),
        migrations.AddIndex(
            model_name="omen",
            index=models.Index(fields=["campaign", "told", "struck"], name="omens_untold"),
        ),
        migrations.AddConstraint(
            model_name="power",
            constraint=models.CheckConstraint(
                condition=models.Q(("cost__gte", 0), ("turns__gte", 1)), name="fateclock_power"
            ),
        ),
        migrations.AddConstraint(
            model_name="scene",
            constraint=models.CheckConstraint(
                condition=models.Q(("clock__gte", 0), ("round__gte", 0), ("turn__gte", 0)), name="fateclock_counts_up"
            ),
        ),
    ]
