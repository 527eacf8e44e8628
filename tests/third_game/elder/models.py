from django.db import models

from sheets import models as shared
from tests.third_game.skirmish import rules


class Character(shared.Character):
    hp = models.IntegerField(default=6)
    hp_max = models.IntegerField(default=6)
    grit = models.IntegerField(default=0)

    lists = ("items", "effects")

    @property
    def status(self):
        return rules.status(self.hp)

    def require_able(self):
        rules.require_able(self.hp)


class Item(shared.Item):
    kind = models.CharField(max_length=8, default="gear")


class Effect(shared.Entry):
    turns = models.IntegerField(default=1)


class Request(shared.Request):
    label = "Grit"


class Scene(shared.Scene):
    pass
