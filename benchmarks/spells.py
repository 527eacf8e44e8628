"""A cast at many targets, and the end of a round with many effects, against a single attack. All go through the API."""

from functools import partial

from benchmarks.measure import medians, ms, report, seconds, serving
from benchmarks.table import SHEETS

TARGETS = 20
EFFECTS = 100
TARGET = 10
HP = {"rogues": "hp_max", "fateclock": "hp_base"}
ROUNDS = {"rogues": "rounds", "fateclock": "turns"}
START = {"rogues": "initiative", "fateclock": "start_fight"}
END = {"rogues": "initiative", "fateclock": "end_round"}
SPELL = {"name": "Лава", "max_targets": TARGETS, "effect_name": "Ожог", "effect_damage": "1d4"}
LAVA = {"kind": "grimoire", "spell_damage": "3d6", "resist": "dexterity", "on_resist": "half", "effect_rounds": 2}
CHAIN = {"cost": 1, "damage": "3d6", "effect_turns": 2}


class Fight:
    """A hero against twenty foes, who bear a hundred ticking effects between them.

    The GM plays alone, because the server makes a user rest after heavy requests while it serves somebody else.
    """

    def __init__(self, server, game):
        self.gm, self.game = server.visitor("Мастер"), game
        self.id = self.gm.api("campaigns", {"name": "Склеп", "game": game}).json["id"]
        poisons = [{"name": f"Яд {n}", "damage": "1d4", ROUNDS[game]: 50 + n} for n in range(EFFECTS // TARGETS)]
        foe = {"role": "foe", HP[game]: 1000, "effects": poisons}
        self.foes = [self._api("characters", {"name": f"Скелет {n}", **foe})["id"] for n in range(TARGETS)]
        lists = {"items": [SPELL | LAVA]} if game == "rogues" else {"powers": [SPELL | CHAIN]}
        mage = self._api("characters", {"name": "Маг", **SHEETS[game], **lists})
        self.actor, self.spell = mage["id"], mage[next(iter(lists))][0]["id"]
        self._act(START[game])

    def attack(self):
        return self._act("attack", actor=self.actor, target=self.foes[0])

    def cast(self):
        action, source = ("cast", "item") if self.game == "rogues" else ("use_power", "power")
        return self._act(action, actor=self.actor, targets=self.foes, **{source: self.spell})

    def end_round(self):
        return self._act(END[self.game])

    def timed(self, action):
        """Each is undone, so that every sample meets the same fight."""
        numbers = []
        took = seconds(lambda: numbers.append(action()))
        self._act("undo", event=numbers[0])
        return took

    def _act(self, action, **fields):
        return self._api(f"actions/{action}", fields)["number"]

    def _api(self, path, body):
        answer = self.gm.api(f"campaigns/{self.id}/{path}", body)
        assert answer.status == 201, answer.text
        return answer.json


def run(options):
    for game in SHEETS:
        print(f"{game}:")
        with serving() as server:
            fight = Fight(server, game)
            trials = (partial(fight.timed, action) for action in (fight.attack, fight.cast, fight.end_round))
            attack, cast, ending = medians(*trials, samples=options.samples)
            for what, took in [
                (f"A cast at {TARGETS} targets, with damage and an effect", cast),
                (f"A round's end with {EFFECTS} ticking effects", ending),
            ]:
                report(what, took / attack, "×", target=TARGET, detail=f"{ms(took)}, an attack {ms(attack)}")
