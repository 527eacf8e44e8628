from sheets.rogues.models.character import Character
from sheets.rogues.models.item import Item
from sheets.rogues.models.play import Effect, Request, Scene

__all__ = ["Character", "Effect", "Item", "Request", "Scene"]
