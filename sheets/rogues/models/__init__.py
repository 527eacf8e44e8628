from sheets.rogues.models.character import Character
from sheets.rogues.models.entries import Effect, Request, Roll
from sheets.rogues.models.item import Item
from sheets.rogues.models.provocation import Provocation
from sheets.rogues.models.scene import Scene

__all__ = ["Character", "Effect", "Item", "Provocation", "Request", "Roll", "Scene"]
