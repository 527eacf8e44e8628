from sheets.fateclock.models.character import Character, Stat
from sheets.fateclock.models.entries import Effect, Request, Roll, Skill
from sheets.fateclock.models.item import Item, Kind
from sheets.fateclock.models.power import Aim, Power
from sheets.fateclock.models.scene import Omen, Scene

__all__ = ["Aim", "Character", "Effect", "Item", "Kind", "Omen", "Power", "Request", "Roll", "Scene", "Skill", "Stat"]
