from django.db import models
from django.utils.translation import gettext_lazy as _

from campaign.columns import between
from sheets import models as shared


class Scene(shared.Scene):
    day = models.IntegerField(_("day"), default=1, validators=between(1))
    # In all fights together, so that "acted in this round" never matches a round of an earlier fight.
    rounds_played = models.IntegerField(default=0, editable=False)

    public_fields = portable_fields = ("day", "rounds_played")
    quiet_fields = (*shared.Scene.quiet_fields, "day", "rounds_played")
    round_fields = ("round", "day")
