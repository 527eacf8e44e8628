from django.db import models

from sheets import models as shared
from tests.third_game.skirmish import rules


class Character(shared.Character):
    hp = models.IntegerField(default=6)
    hp_max = models.IntegerField(default=6)
    grit = models.IntegerField(default=0)

    public_fields = portable_fields = ("hp", "hp_max", "grit")

    @property
    def status(self):
        return rules.status(self.hp)

    def require_able(self):
        rules.require_able(self.hp)


class Item(shared.Item):
    portable_fields = ()


class Request(shared.Request):
    portable_fields = ()
    label = "Grit"


class Scene(shared.Scene):
    portable_fields = ()
