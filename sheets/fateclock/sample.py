"""A party in the middle of a mission, a few grains short of a strike."""

from typing import Any

from django.utils.translation import gettext as _

from campaign.models import Member
from campaign.play import Played, play
from rules.fateclock.starters import GEAR, POWERS
from sheets.fateclock.actions.starters import translated


def fill(member: Member) -> None:
    def do(action: str, **fields: Any) -> Played:
        return play(member.user, member.campaign_id, action, fields)

    def hero(name: str, gear: list[str], powers: list[str], skill: str, **numbers: int) -> int:
        lists = {
            "items": [translated(GEAR[key]) for key in gear],
            "powers": [translated(POWERS[key]) for key in powers],
            "skills": [{"name": skill, "value": 2}],
        }
        return do("create", name=name, **lists, **numbers).actor_id

    hero(
        _("Sergeant Flint"),
        ["axe", "vest", "kit", "grenade"],
        ["blow", "wind"],
        _("Intimidation"),
        strength=5,
        endurance=4,
        luck=1,
    )
    scout = hero(
        _("Magpie"),
        ["revolver", "knife", "coat"],
        ["gap", "venom", "word"],
        _("Locks"),
        dexterity=5,
        charisma=3,
        luck=2,
        xp=60,
    )
    mage = hero(
        _("Doctor Vega"),
        ["lantern", "tea"],
        ["spark", "chain", "comet", "mend"],
        _("Planar lore"),
        intelligence=5,
        wisdom=5,
        xp=40,
    )
    do("add_foes", name=_("Rift hound") + " ×2", hp_base=25, ac_base=1, strength=2)
    do("add_foes", name=_("The Stationmaster"), hp_base=120, ac_base=4, damage="1d20", hidden=True)
    do("set_clock", value=24)
    do("note", text=_("# The last platform\nA train that is on no timetable has stood here since midnight."))
    do("check", actor=scout, stat="dexterity", difficulty=12, reason=_("Picks the lock of the mail van"))
    do("check", actor=mage, stat="wisdom", mental=True, reason=_("Looks at what is inside"))
    do("start_fight")
