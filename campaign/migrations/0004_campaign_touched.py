from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("campaign", "0003_mention_unseen"),)

    operations = (
        migrations.AddField("campaign", "touched", models.JSONField(blank=True, default=dict, editable=False)),
    )
