from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0002_search"),
    ]

    operations = [
        migrations.AddField(
            model_name="mention",
            name="unseen",
            field=models.BooleanField(default=False),
        ),
    ]
