from sheets.rogues.models.character import Character
from sheets.rogues.models.entries import Effect, Request, Roll
from sheets.rogues.models.item import Item
from sheets.rogues.models.opportunity import Opportunity
from sheets.rogues.models.scene import Scene

__all__ = ["Character", "Effect", "Item", "Opportunity", "Request", "Roll", "Scene"]
