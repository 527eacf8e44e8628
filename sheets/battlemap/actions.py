from campaign.actions.base import Action
from sheets.battlemap import terrain, tokens

ACTIONS: dict[str, type[Action]] = {
    "set_map": terrain.SetMap,
    "paint_walls": terrain.PaintWalls,
    "remove_map": terrain.RemoveMap,
    "place": tokens.Place,
    "drop_side": tokens.DropSide,
    "move": tokens.Move,
}
