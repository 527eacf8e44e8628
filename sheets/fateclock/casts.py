"""The stored state of a cast that takes several turns."""

from collections.abc import Sequence

from campaign.turn import Turn
from rules.fateclock.powers import Cast
from sheets.fateclock.models import Aim, Character, Power
from sheets.fateclock.models.power import NOT_CASTING


def keep(turn: Turn, power: Power, cast: Cast, targets: Sequence[Character]) -> None:
    first, *others = targets
    if [aim.target_id for aim in power.further_aims] != [target.pk for target in others]:
        _aim(turn, power, others)
    turn.change(power, cast_done=cast.done, cast_turn=cast.turn, cast_target=first)


def stop(turn: Turn, power: Power) -> None:
    _aim(turn, power, [])
    turn.change(power, **NOT_CASTING)


def _aim(turn: Turn, power: Power, targets: Sequence[Character]) -> None:
    for aim in power.further_aims:
        turn.remove(aim)
    power.further_aims = [turn.create(Aim(power=power, target=target)) for target in targets]
