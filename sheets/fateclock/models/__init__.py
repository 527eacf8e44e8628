from sheets.fateclock.models.character import Character, Stat
from sheets.fateclock.models.entries import Effect, Request, Skill
from sheets.fateclock.models.item import Item, Kind
from sheets.fateclock.models.power import Power
from sheets.fateclock.models.scene import Omen, Scene

__all__ = ["Character", "Effect", "Item", "Kind", "Omen", "Power", "Request", "Scene", "Skill", "Stat"]
