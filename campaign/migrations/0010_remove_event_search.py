from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaign", "0009_waits")]

    operations = [migrations.RemoveField(model_name="event", name="search")]
