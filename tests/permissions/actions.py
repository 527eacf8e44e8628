"""Every action: who may do it, and a function that sets the stage and gives fields with which it succeeds."""

from datetime import timedelta

from django.utils import timezone

from sheets.transfer import hero_file
from tests.permissions.stage import GM, HERO, MEMBERS, OWNER


def nothing(stage):
    return {}


def by_hero(**fields):
    return lambda s: s.acting(**fields)


def on_torch(**fields):
    return lambda s: s.acting(item=s.torch, **fields)


def on_new(noun, new=None, **fields):
    return lambda s: s.acting(**{noun: s.added(noun, **new or {})}, **fields)


def at_foe(**fields):
    return lambda s: s.acting(target=s.foe, **fields)


def for_hero(**fields):
    return lambda s: {"targets": [s.hero], **fields}


def about_requests(**question):
    def asked(s):
        return s.do("request", targets=[s.hero], **question)

    return {
        "request": (GM, for_hero(**question)),
        "withdraw_request": (GM, lambda s: {"event": asked(s).number}),
        "answer": (OWNER, lambda s: asked(s) and s.acting(request=s.party().requests[0])),
    }


def summoning(noun, **new):
    def fields(s):
        creature = s.after("save_foe", actor=s.foe).party().bestiary[0]
        return on_new(noun, new, creature=creature)(s)

    return fields


def on_shelved(**fields):
    return lambda s: {"kind": "items", "entry": s.shelved(), **fields}


def on_encounter(**fields):
    return lambda s: {"encounter": s.encounter(), **fields}


def on_table(**fields):
    return lambda s: {
        "table": s.after("add_table", name="Слухи", text="Мор\nКлад").campaign.random_tables.last(),
        **fields,
    }


def second_encounter(s):
    s.encounter()
    return {"encounter": s.encounter(), "direction": "up"}


def ready_to_start(s):
    encounter = s.encounter()
    s.do("add_foes", name="Крыса", encounter=encounter)
    s.do("add_item", actor=encounter.chest, name="Кубок")
    return {"encounter": encounter}


def started(s):
    fields = ready_to_start(s)
    s.do("start_encounter", **fields)
    return fields


def on_map(**fields):
    def laid_out(s):
        s.after("set_map", width=5, height=5).do("place", actor=s.hero, square="A1")
        return fields

    return laid_out


def provoked(s):
    on_map()(s)
    s.after("place", actor=s.foe, square="A2").after("initiative").do("move", actor=s.foe, to="A3")
    return s.acting(target=s.foe)


def newly_rolled(s):
    return {"actor": s.party().find(s.play("roll_character", by="player").actor_id)}


def fallen(s):
    s.do("damage", target=s.hero, amount=100)
    return {"target": s.hero}


def past_saving(s):
    s.do("start_fight")
    fields = fallen(s)
    while not s.party().past_saving:
        s.do("end_round")
    return fields


def half_cast(s):
    fields = s.acting(power=s.added("power", turns=3))
    s.after("start_fight").do("use_power", **fields)
    return fields


def struck_clock(s):
    return {"event": s.after("set_clock", value=29).do("act", **s.acting(reason="Бежит")).number, "text": "Гром"}


SHARED = {
    "note": (MEMBERS, lambda s: {"text": "Привал"}),
    "leave": (MEMBERS, nothing),
    "undo": (OWNER, lambda s: {"event": s.do("edit", by="player", **s.acting(notes="Ой")).number}),
    "reveal": (GM, lambda s: {"event": s.do("roll", by="player", formula="d6", secret=True).number}),
    "remove_player": (GM, lambda s: {"player": s.users["other"]}),
    "set_gm": (GM, lambda s: {"player": s.users["player"]}),
    "archive_campaign": (GM, nothing),
    "restore_campaign": (GM, lambda s: nothing(s.after("archive_campaign"))),
    "renew_invite": (GM, nothing),
    "share_watch": (GM, nothing),
    "pass": (OWNER, by_hero()),
    "await_posts": (GM, for_hero()),
    "nudge": (GM, lambda s: nothing(s.after("await_posts", targets=[s.hero]))),
    "away": (MEMBERS, lambda s: {"until": str(timezone.localdate() + timedelta(days=7))}),
    "edit_campaign": (GM, lambda s: {"name": "Поход"}),
    "write_rules": (GM, lambda s: {"rules_text": "Без спешки"}),
    "house_rules": (GM, lambda s: {"players_enter_dice": True}),
    "create": (
        OWNER,
        lambda s: {"name": "Слуга", "role": "henchman", "master": s.after("edit", **s.acting(charisma=1)).hero},
    ),
    "roll_character": (MEMBERS, nothing),
    "import_character": (MEMBERS, lambda s: {"file": "".join(hero_file.write(s.hero)).replace(HERO, "Гость")}),
    "edit": (OWNER, by_hero(hp=2)),
    "reassign": (GM, lambda s: s.acting(player=s.users["other"])),
    "archive": (OWNER, by_hero()),
    "restore": (OWNER, lambda s: s.after("archive", actor=s.hero).acting()),
    "remove_portrait": (OWNER, lambda s: s.with_portrait().acting()),
    "add_item": (OWNER, by_hero(name="Мел")),
    "edit_item": (OWNER, on_torch(name="Огарок")),
    "remove_item": (OWNER, on_torch()),
    "use_one": (OWNER, on_torch()),
    "join_items": (OWNER, lambda s: s.after("add_item", **s.acting(name="Факел")).acting(item=s.torch)),
    "move_item": (OWNER, on_torch(direction="down")),
    "give": (OWNER, lambda s: s.acting(item=s.torch, target=s.stash)),
    "take": (OWNER, lambda s: s.after("give", **s.acting(item=s.torch, target=s.stash)).acting(item=s.torch)),
    "add_effect": (OWNER, by_hero(name="Яд")),
    "edit_effect": (OWNER, on_new("effect", name="Яд")),
    "remove_effect": (OWNER, on_new("effect")),
    "apply_effect": (OWNER, for_hero(effect="poison")),
    "roll": (OWNER, by_hero(formula="d6")),
    "add_roll": (OWNER, by_hero(name="Обыск", formula="d6")),
    "edit_roll": (OWNER, on_new("roll", {"formula": "d6"}, formula="d8")),
    "remove_roll": (OWNER, on_new("roll", {"formula": "d6"})),
    "use_roll": (OWNER, on_new("roll", {"formula": "d6"})),
    "act": (OWNER, by_hero(reason="Бежит")),
    "attack": (OWNER, at_foe()),
    "attack_together": (GM, lambda s: {"actor": s.foe, "attackers": [s.foe], "target": s.hero}),
    "damage": (OWNER, lambda s: {"target": s.hero, "amount": 1}),
    "heal": (OWNER, lambda s: {"target": s.hero, "amount": 1}),
    "add_foes": (GM, lambda s: {"name": "Крыса ×2"}),
    "save_foe": (GM, lambda s: {"actor": s.foe}),
    "bring_foes": (GM, lambda s: {"foe": s.after("save_foe", actor=s.foe).party().bestiary[0]}),
    "reveal_foes": (GM, lambda s: {"targets": [s.character("Засада", role="foe", hidden=True)]}),
    "clear_dead": (GM, lambda s: nothing(s.after("damage", target=s.foe, amount=100))),
    "add_library_foe": (GM, lambda s: {"name": "Крыса"}),
    "give_from_library": (GM, lambda s: on_shelved(target=s.hero)(s)),
    "share_entry": (GM, on_shelved()),
    "add_encounter": (GM, lambda s: {"name": "Склеп"}),
    "edit_encounter": (GM, on_encounter(name="Крипта")),
    "illustrate_encounter": (GM, on_encounter(remove=True)),
    "add_loot": (GM, lambda s: on_encounter(item=s.shelved())(s)),
    "move_encounter": (GM, second_encounter),
    "remove_encounter": (GM, ready_to_start),
    "start_encounter": (GM, ready_to_start),
    "finish_encounter": (GM, started),
    "set_map": (GM, on_map(width=6, height=4)),
    "paint_walls": (GM, on_map(squares=["C3"])),
    "remove_map": (GM, on_map()),
    "drop_side": (GM, on_map(side="foes")),
    "place": (GM, lambda s: s.acting(**on_map(square="B2")(s))),
    "move": (OWNER, lambda s: s.acting(**on_map(to="B2")(s))),
    "add_table": (GM, lambda s: {"name": "Слухи", "text": "Мор\nКлад"}),
    "edit_table": (GM, on_table(name="Вести")),
    "remove_table": (GM, on_table()),
    "roll_table": (GM, on_table()),
}

ROGUES = {
    **about_requests(ability="wisdom"),
    "check": (OWNER, by_hero(ability="wisdom")),
    "contest": (OWNER, at_foe(ability="strength", target_ability="strength")),
    "stunt": (OWNER, at_foe(ability="strength", target_ability="strength")),
    "decline_opportunity": (OWNER, provoked),
    "initiative": (GM, nothing),
    "end_fight": (GM, lambda s: nothing(s.after("initiative"))),
    "act": (OWNER, lambda s: s.after("initiative").acting(reason="Бежит")),
    "morale": (GM, lambda s: {"actor": s.foe}),
    "reaction": (GM, nothing),
    "repair": (OWNER, on_new("item", {"kind": "weapon", "damage": "d6", "quality": 1})),
    "cast": (OWNER, on_new("item", {"kind": "grimoire"})),
    "set_summons": (GM, summoning("item", kind="grimoire")),
    "use_item": (OWNER, on_new("item", {"healing": "d8"})),
    "add_ring": (GM, by_hero()),
    "add_coins": (OWNER, by_hero(gold=1)),
    "pay": (OWNER, lambda s: s.after("add_coins", **s.acting(gold=1)).acting(gold=1)),
    "buy": (OWNER, lambda s: s.after("add_coins", **s.acting(gold=100)).acting(ware="dagger")),
    "absorb": (OWNER, lambda s: s.after("add_coins", **s.acting(gold=10)).acting(gold=10)),
    "take_coins": (OWNER, lambda s: s.after("edit", actor=s.stash, gold=1).acting(gold=1)),
    "split_coins": (GM, lambda s: {"targets": [s.after("edit", actor=s.stash, gold=1).hero]}),
    "pass_time": (GM, lambda s: {"hours": 1}),
    "rest": (GM, for_hero()),
    "award_xp": (GM, for_hero(amount=50)),
    "level_up": (
        OWNER,
        lambda s: s.after("edit", **s.acting(xp=1000)).acting(abilities=["strength", "wisdom", "charisma"]),
    ),
    "swap_abilities": (OWNER, lambda s: newly_rolled(s) | {"first": "strength", "second": "wisdom"}),
    "keep_abilities": (OWNER, newly_rolled),
}

FATE_CLOCK = {
    **about_requests(stat="luck"),
    "check": (OWNER, by_hero(stat="luck")),
    "judge": (GM, lambda s: {"event": s.do("check", **s.acting(stat="luck")).number, "difficulty": 12}),
    "add_skill": (OWNER, by_hero(name="Взлом")),
    "edit_skill": (OWNER, on_new("skill", value=2)),
    "remove_skill": (OWNER, on_new("skill")),
    "add_power": (OWNER, by_hero(name="Искра")),
    "edit_power": (OWNER, on_new("power", cost=2)),
    "remove_power": (OWNER, on_new("power")),
    "use_power": (OWNER, on_new("power")),
    "set_summons": (GM, summoning("power")),
    "interrupt": (OWNER, half_cast),
    "use_item": (OWNER, on_new("item", {"kind": "consumable", "heal_hp": "d4"})),
    "pick_gear": (OWNER, by_hero(starter="knife")),
    "pick_power": (OWNER, by_hero(starter="blow")),
    "declare_dead": (GM, fallen),
    "spare": (GM, past_saving),
    "rule_spirit": (
        GM,
        lambda s: {"target": s.after("damage", target=s.hero, amount=99, pool="sp").hero, "outcome": "faints"},
    ),
    "start_fight": (GM, nothing),
    "end_round": (GM, nothing),
    "end_fight": (GM, lambda s: nothing(s.after("start_fight"))),
    "end_mission": (GM, nothing),
    "set_clock": (GM, lambda s: {"value": 5}),
    "tell_omen": (GM, struck_clock),
    "award_xp": (OWNER, for_hero(amount=5)),
    "level_up": (OWNER, lambda s: s.after("award_xp", targets=[s.hero], amount=1000).acting(choice="luck")),
}

ACTIONS = {"rogues": SHARED | ROGUES, "fateclock": SHARED | FATE_CLOCK}
