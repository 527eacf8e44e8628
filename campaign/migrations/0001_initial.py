import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import campaign.models.table


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Campaign",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100, verbose_name="name")),
                ("game_key", models.CharField(editable=False, max_length=20, verbose_name="game")),
                ("house_rules", models.JSONField(blank=True, default=dict, editable=False, verbose_name="house rules")),
                ("gm_notes", models.TextField(blank=True, max_length=50000, verbose_name="GM's notes")),
                (
                    "private_links",
                    models.BooleanField(
                        default=False,
                        help_text="Otherwise anyone who has a roll's link can check that roll, and nothing else.",
                        verbose_name="links to rolls are for members only",
                    ),
                ),
                ("archived", models.BooleanField(default=False, editable=False)),
                ("version", models.PositiveIntegerField(default=0, editable=False)),
                ("changed", models.PositiveIntegerField(default=0, editable=False)),
                ("reshaped", models.PositiveIntegerField(default=0, editable=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("discard_at", models.DateTimeField(blank=True, editable=False, null=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("revised", models.PositiveIntegerField()),
                ("kind", models.CharField(max_length=40)),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("rolls", "Checks and rolls"),
                            ("combat", "Fights and wounds"),
                            ("magic", "Magic and effects"),
                            ("items", "Items and money"),
                            ("growth", "Experience"),
                            ("sheets", "Sheet changes"),
                            ("notes", "Scene notes"),
                            ("table", "The table"),
                            ("text", "Edits of text"),
                        ],
                        max_length=10,
                    ),
                ),
                ("author_name", models.CharField(max_length=150)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "audience",
                    models.CharField(
                        choices=[("all", "All"), ("secret", "Secret"), ("gm", "Gm")], default="all", max_length=6
                    ),
                ),
                ("reason", models.TextField(blank=True)),
                ("facts", models.JSONField(blank=True, default=dict)),
                ("dice", models.JSONField(blank=True, default=list)),
                ("ruling", models.JSONField(blank=True, default=dict)),
                ("forced", models.BooleanField(default=False)),
                (
                    "undoer",
                    models.CharField(
                        choices=[("nobody", "Nobody"), ("gm", "Gm"), ("author", "Author")], default="gm", max_length=6
                    ),
                ),
                ("undone", models.BooleanField(default=False)),
                ("imported", models.BooleanField(default=False)),
                ("token", models.CharField(default=campaign.models.table.new_code, max_length=24, unique=True)),
                ("key", models.CharField(blank=True, max_length=200)),
                ("digest", models.CharField(blank=True, max_length=32)),
                ("search", models.TextField(blank=True)),
                (
                    "author",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="campaign.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("model", models.CharField(max_length=60)),
                ("row", models.BigIntegerField()),
                ("field", models.CharField(max_length=40)),
                ("before", models.JSONField(null=True)),
                ("after", models.JSONField(null=True)),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="changes", to="campaign.event"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Invite",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.CharField(default=campaign.models.table.new_code, max_length=24, unique=True)),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="invite", to="campaign.campaign"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("is_gm", models.BooleanField(default=False)),
                ("seen", models.PositiveIntegerField(default=0)),
                ("forum_format", models.CharField(default="plain", max_length=10)),
                ("copied", models.JSONField(blank=True, default=dict)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="members", to="campaign.campaign"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="Mention",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("character", models.BigIntegerField()),
                ("number", models.PositiveIntegerField()),
                ("acted", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="mentions", to="campaign.event"
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["campaign", "revised"], name="events_since"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["campaign", "topic", "number"], name="events_by_topic"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["campaign", "author", "number"], name="events_by_author"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["author", "key"], name="events_by_key"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["author", "created_at"], name="events_by_pace"),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(fields=("campaign", "number"), name="events_in_order"),
        ),
        migrations.AddIndex(
            model_name="change",
            index=models.Index(fields=["model", "row", "field", "event"], name="changes_by_field"),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("campaign", "user"), name="one_seat_each"),
        ),
        migrations.AddIndex(
            model_name="mention",
            index=models.Index(fields=["campaign", "character", "number"], name="mentions_in_order"),
        ),
    ]
