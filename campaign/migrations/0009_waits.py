import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0008_forum_thread"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="awaits_posts",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="campaign",
            name="remind_hours",
            field=models.IntegerField(
                default=48,
                help_text=(
                    "Whoever has notices on and is still waited for by then gets one reminder. With 0, nobody does."
                ),
                validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(720)],
                verbose_name="remind after, in hours",
            ),
        ),
        migrations.AddField(
            model_name="campaign",
            name="waited",
            field=models.PositiveIntegerField(blank=True, editable=False, null=True),
        ),
        # Only new campaigns start at 0. The waits of the others are worked out when the server starts.
        migrations.AlterField(
            model_name="campaign",
            name="waited",
            field=models.PositiveIntegerField(blank=True, default=0, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="member",
            name="away_until",
            field=models.DateField(blank=True, null=True),
        ),
        migrations.CreateModel(
            name="Wait",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("character", models.BigIntegerField(blank=True, null=True)),
                (
                    "why",
                    models.CharField(
                        choices=[
                            ("request", "a check to roll"),
                            ("opportunity", "an opportunity attack"),
                            ("prompt", "a decision"),
                            ("turn", "a turn in the fight"),
                            ("post", "a post"),
                            ("level", "a new level"),
                        ],
                        max_length=12,
                    ),
                ),
                ("matter", models.CharField(blank=True, max_length=20)),
                ("about", models.BigIntegerField(default=0)),
                ("name", models.CharField(blank=True, max_length=100)),
                ("reason", models.CharField(blank=True, max_length=500)),
                ("path", models.CharField(blank=True, max_length=100)),
                ("is_secret", models.BooleanField(default=False)),
                ("since", models.DateTimeField(default=django.utils.timezone.now)),
                ("nudged_at", models.DateTimeField(blank=True, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="waits", to="campaign.campaign"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
    ]
