"""Actions on characters that work alike in every game. A game's table extends this one, and replaces what differs."""

from campaign.actions.base import Action
from sheets.actions import characters, creation, foes, importing, items, pictures, portraits, rolls, undoing
from sheets.battlemap import actions as battlemap
from sheets.encounters import actions as encounters
from sheets.waiting import actions as waiting

ACTIONS: dict[str, type[Action]] = {
    "create": creation.Create,
    "import_character": importing.ImportCharacter,
    "edit": characters.Edit,
    "reassign": characters.Reassign,
    "archive": characters.Archive,
    "restore": characters.Restore,
    "remove_portrait": portraits.RemovePortrait,
    "add_item": items.AddItem,
    "edit_item": items.EditItem,
    "remove_item": items.RemoveItem,
    "use_one": items.UseOne,
    "join_items": items.JoinItems,
    "move_item": items.MoveItem,
    "give": items.Give,
    "take": items.Take,
    "roll": rolls.Roll,
    "withdraw_request": rolls.WithdrawRequest,
    "bring_foes": foes.BringFoes,
    "save_foe": foes.SaveFoe,
    "reveal_foes": foes.RevealFoes,
    "clear_dead": foes.ClearDead,
    "note": pictures.Note,
    **encounters.ACTIONS,
    **battlemap.ACTIONS,
    **waiting.ACTIONS,
    "undo": undoing.Undo,
}
