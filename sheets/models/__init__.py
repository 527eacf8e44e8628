from sheets.models.character import Character, Role
from sheets.models.entries import Effect, Entry, Item, Request
from sheets.models.portrait import Portrait
from sheets.models.scene import Scene, Side

__all__ = ["Character", "Effect", "Entry", "Item", "Portrait", "Request", "Role", "Scene", "Side"]
