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
                (
                    "hp",
                    models.IntegerField(
                        default=4,
                        validators=[
                            django.core.validators.MinValueValidator(-1000000000),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="HP",
                    ),
                ),
                (
                    "hp_max",
                    models.IntegerField(
                        default=4,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="maximum HP",
                    ),
                ),
                (
                    "strength",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-100),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Strength",
                    ),
                ),
                (
                    "dexterity",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-100),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Dexterity",
                    ),
                ),
                (
                    "constitution",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-100),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Constitution",
                    ),
                ),
                (
                    "intelligence",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-100),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Intelligence",
                    ),
                ),
                (
                    "wisdom",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-100),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Wisdom",
                    ),
                ),
                (
                    "charisma",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-100),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Charisma",
                    ),
                ),
                (
                    "intelligence_drain",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="Intelligence drain",
                    ),
                ),
                (
                    "armour_base",
                    models.IntegerField(
                        default=11,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="armour defence with nothing worn",
                    ),
                ),
                (
                    "morale",
                    models.IntegerField(
                        default=7,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="morale",
                    ),
                ),
                (
                    "price",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="price in tin",
                    ),
                ),
                (
                    "gold",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="gold",
                    ),
                ),
                (
                    "silver",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="silver",
                    ),
                ),
                (
                    "tin",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="tin",
                    ),
                ),
                (
                    "speed",
                    models.IntegerField(
                        default=40,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="speed in feet",
                    ),
                ),
                ("engaged", models.BooleanField(default=False, verbose_name="in melee")),
                ("silenced", models.BooleanField(default=False, verbose_name="can't speak")),
                ("bound", models.BooleanField(default=False, verbose_name="hands bound")),
                ("rolls_defence", models.BooleanField(default=False, verbose_name="I roll my own defence")),
                ("traits", models.TextField(blank=True, max_length=50000, verbose_name="traits")),
                ("may_swap", models.BooleanField(default=False, editable=False)),
                ("acted_in", models.IntegerField(default=0, editable=False)),
                ("deed", models.CharField(blank=True, editable=False, max_length=16)),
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
                        to="rogues.character",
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
                    "rounds",
                    models.IntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="rounds",
                    ),
                ),
                (
                    "minutes",
                    models.IntegerField(
                        blank=True,
                        help_text="With no rounds or minutes, it lasts until somebody removes it.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="minutes",
                    ),
                ),
                ("description", models.TextField(blank=True, max_length=50000, verbose_name="description")),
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
                            ("armour", "body armour"),
                            ("helmet", "helmet"),
                            ("shield", "shield"),
                            ("grimoire", "grimoire"),
                            ("ring", "ring"),
                        ],
                        default="gear",
                        max_length=8,
                        verbose_name="kind",
                    ),
                ),
                (
                    "slots",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="slots",
                    ),
                ),
                (
                    "bundle",
                    models.IntegerField(
                        default=1,
                        help_text="So many take the room of one: 20 for arrows.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="in a bundle",
                    ),
                ),
                (
                    "price",
                    models.IntegerField(
                        default=0,
                        help_text="Of one. A gold coin is 100 tin.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="price in tin",
                    ),
                ),
                (
                    "quality",
                    models.IntegerField(
                        default=3,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="quality",
                    ),
                ),
                (
                    "quality_max",
                    models.IntegerField(
                        default=3,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="quality when new",
                    ),
                ),
                (
                    "zone",
                    models.IntegerField(
                        default=30,
                        help_text="Leaving it provokes a shot: 30 for a bow or crossbow, 20 for a sling.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="zone in feet",
                    ),
                ),
                (
                    "ammunition",
                    models.CharField(
                        blank=True,
                        help_text="The name of the item that each shot spends. Leave empty not to count shots.",
                        max_length=100,
                        verbose_name="ammunition",
                    ),
                ),
                (
                    "defence",
                    models.IntegerField(
                        default=1,
                        help_text="Body armour's whole value, such as 12, or what a helmet or shield adds.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="defence",
                    ),
                ),
                (
                    "spell_level",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="spell level",
                    ),
                ),
                ("spell", models.CharField(blank=True, max_length=40, verbose_name="spell from the list")),
                (
                    "more_spells",
                    models.TextField(
                        blank=True,
                        help_text="Only for that one book. A spell a line, with its level: “Fireball, 3”.",
                        max_length=50000,
                        verbose_name="further spells",
                    ),
                ),
                ("used", models.BooleanField(default=False, verbose_name="used today")),
                ("ration", models.BooleanField(default=False, verbose_name="food for a rest")),
                ("catalogue_key", models.CharField(blank=True, editable=False, max_length=40)),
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
                "verbose_name": "item",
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
                    "ability",
                    models.CharField(
                        choices=[
                            ("strength", "Strength"),
                            ("dexterity", "Dexterity"),
                            ("constitution", "Constitution"),
                            ("intelligence", "Intelligence"),
                            ("wisdom", "Wisdom"),
                            ("charisma", "Charisma"),
                        ],
                        max_length=12,
                        verbose_name="ability",
                    ),
                ),
                (
                    "edge",
                    models.CharField(
                        blank=True,
                        choices=[("", "Plain"), ("advantage", "Advantage"), ("disadvantage", "Disadvantage")],
                        max_length=12,
                    ),
                ),
                (
                    "modifier",
                    models.IntegerField(
                        default=0,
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
                        to="rogues.character",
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
                    "day",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="day",
                    ),
                ),
                ("rounds_played", models.IntegerField(default=0, editable=False)),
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
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("hp__lte", models.F("hp_max")), ("hp_max__gte", 1)), name="rogues_hp_within_maximum"
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("gold__gte", 0), ("silver__gte", 0), ("tin__gte", 0)), name="rogues_no_debt"
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("intelligence_drain__gte", 0), ("level__gte", 0), ("price__gte", 0), ("xp__gte", 0)
                ),
                name="rogues_counts_not_negative",
            ),
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("role", "pc"), _negated=True),
                    models.Q(
                        ("charisma__lte", 10),
                        ("constitution__lte", 10),
                        ("dexterity__lte", 10),
                        ("intelligence__lte", 10),
                        ("strength__lte", 10),
                        ("wisdom__lte", 10),
                    ),
                    _connector="OR",
                ),
                name="rogues_heroes_within_cap",
            ),
        ),
        migrations.AddConstraint(
            model_name="effect",
            constraint=models.CheckConstraint(
                condition=models.Q(("rounds__gte", 1), ("minutes__gte", 1)), name="rogues_time_left"
            ),
        ),
        migrations.AddConstraint(
            model_name="item",
            constraint=models.CheckConstraint(
                condition=models.Q(("quality__gte", 0), ("quality__lte", models.F("quality_max"))),
                name="rogues_quality_within_maximum",
            ),
        ),
        migrations.AddConstraint(
            model_name="item",
            constraint=models.CheckConstraint(
                condition=models.Q(("bundle__gte", 1), ("price__gte", 0), ("quantity__gte", 0), ("slots__gte", 0)),
                name="rogues_amounts_not_negative",
            ),
        ),
        migrations.AddConstraint(
            model_name="item",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("kind", "grimoire"), _negated=True),
                    models.Q(("quantity", 1), ("slots", 1)),
                    _connector="OR",
                ),
                name="rogues_one_grimoire_one_slot",
            ),
        ),
    ]
