from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("notices", "0002_push")]

    operations = [
        migrations.AddField(model_name="linkcode", name="recovers", field=models.BooleanField(default=False)),
        migrations.AddField(model_name="recipient", name="recovers", field=models.BooleanField(default=False)),
    ]
