"""A campaign that is ready to play, so that one person can try everything."""

from typing import Any

from django.utils.translation import gettext as _

from campaign.models import Member
from campaign.play import Played, play
from rules.rogues.abilities import Ability
from rules.rogues.catalogue import WARES, Goods
from sheets.rogues.party import RoguesParty
from sheets.rogues.wares import item_fields

# The cellar in the far corner, with its door on J3, and the millstones.
WALLS = "I1 I2 I3 K3 L3 E1 E2 E8 F8"
FOES_SQUARES = ("F4", "G5", "F6", "K1")


def fill(member: Member) -> None:
    def do(action: str, /, **fields: Any) -> Played:
        return play(member.user, member.campaign_id, action, fields)

    fighter, archer, reader = (do("create", **hero).actor_id for hero in (_fighter(), _archer(), _reader()))
    do("create", role="henchman", master=fighter, **_torchbearer())
    do("buy", actor=archer, ware="donkey")
    do("add_ring", actor=reader, spell="sleep")
    do("add_coins", actor=RoguesParty(member).stash.pk, gold=45, silver=8)
    do("add_foes", name=_("Goblin ×3"), armour=12, weapon=_("Rusty cleaver"))
    do("add_foes", name=_("Ogre"), hit_dice=4, armour=14, morale=9, damage="d10", weapon=_("Millstone"), hidden=True)
    do("set_map", width=12, height=8, walls=WALLS)
    do("drop_side", side="party", square="B5")
    for foe, square in zip(RoguesParty(member).foes, FOES_SQUARES, strict=True):
        do("place", actor=foe.pk, square=square)
    do("note", text=_scene())


def _fighter() -> dict[str, Any]:
    sword, *rest = _pack({"sword": 1, "brigandine": 1, "shield": 1, "rations": 2, "rope": 1})
    return {
        "name": _("Branka"),
        "xp": 1050,
        "hp_max": 8,
        "gold": 4,
        "silver": 5,
        **_bonuses(4, 1, 3, 1, 1, 2),
        "traits": _("Face: broken\nVirtue: loyalty\nVice: a short temper\nBackground: mercenary"),
        "items": [sword | {"quality": 2}, *rest, {"name": _("Healing potion"), "healing": "1d8", "price": 500}],
    }


def _archer() -> dict[str, Any]:
    return {
        "name": _("Finch"),
        "xp": 400,
        "hp_max": 6,
        "gold": 15,
        "rolls_defence": True,
        **_bonuses(1, 3, 2, 1, 4, 1),
        "traits": _("Face: impish\nVirtue: curiosity\nVice: greed\nBackground: pickpocket"),
        "items": _pack({"bow": 1, "arrows": 20, "dagger": 1, "gambeson": 1, "rations": 2, "lockpicks": 1}),
    }


def _reader() -> dict[str, Any]:
    sparks = {
        "name": _("Grimoire of sparks"),
        "spell_level": 1,
        "description": _("A sheaf of sparks that sets dry things alight."),
        "spell_damage": "1d6",
    }
    viper = {
        "name": _("Grimoire of the viper"),
        "spell_level": 1,
        "description": _("A ghostly viper bites, and its venom does the rest."),
        "resist": "constitution",
        "effect_name": _("Viper's venom"),
        "effect_damage": "1d4",
        "effect_rounds": 3,
    }
    lava = {
        "name": _("Grimoire of lava"),
        "spell_level": 2,
        "description": _("A ball of lava bursts among the enemy."),
        "spell_damage": "3d6",
        "resist": "dexterity",
        "on_resist": "half",
        "max_targets": 3,
    }
    grimoires = [{"kind": "grimoire", **book} for book in (sparks, viper, lava)]
    return {
        "name": _("Kazimir"),
        "xp": 250,
        "hp_max": 5,
        "gold": 120,
        **_bonuses(1, 2, 1, 4, 2, 2),
        "traits": _("Face: bony\nVirtue: ambition\nVice: vanity\nBackground: student"),
        "items": [*_pack({"staff": 1, "rations": 2, "lantern": 1}), *grimoires],
    }


def _torchbearer() -> dict[str, Any]:
    items = _pack({"cudgel": 1, "torch": 5, "rations": 2})
    return {"name": _("Wick"), "hp_max": 4, **_bonuses(2, 1, 2, 1, 1, 1), "items": items}


def _scene() -> str:
    return _(
        "# The old mill\n"
        "Three goblins are sharing out loot among the sacks. Something large snores in the cellar.\n\n"
        "You are the GM here, and can act for anyone. Things to try:\n\n"
        "- Start the fight, and have Finch shoot a goblin.\n"
        "- On the map, tap Branka, then a square next to a goblin.\n"
        "- Branka is due a level, and her sword needs repair.\n"
        "- Kazimir can poison a goblin, or pay for a lava ball at all three. Branka has a potion.\n"
        "- Reveal the ogre, then rest, split the stash and visit the shop.\n\n"
        "Whatever you do can be undone from the log."
    )


def _bonuses(*bonuses: int) -> dict[str, int]:
    return {ability.value: bonus for ability, bonus in zip(Ability, bonuses, strict=True)}


def _pack(quantities: dict[str, int]) -> list[dict[str, Any]]:
    return [item_fields(Goods(WARES[key], quantity), scale=1) for key, quantity in quantities.items()]
