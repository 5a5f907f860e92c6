"""What the rules share."""

from collections.abc import Callable
from typing import TypeAlias

from bridge.dice.notation import exact
from bridge.model.errors import Refusal
from bridge.model.rolls import Roll, Targeted
from bridge.model.throws import Throw

# Rules get their dice from a function of the formula and any physical dice. Rolling passes one that
# throws, and ``odds`` one that tries every total, so the odds can't differ from the roll.
Thrower: TypeAlias = Callable[[str, tuple[int, ...]], Throw]


def modified_target(roll: Targeted) -> int:
    if roll.target is None:
        raise Refusal("bad_line.target", verb=roll.kind)
    return roll.target + roll.bonus


def modified_total(roll: Roll, throw: Throw) -> int:
    return exact(throw.total + roll.bonus)


def at_or_below(total: int, target: int, *, automatic: bool) -> bool:
    """Whether 3d make the target. With automatic results, 3 and 4 always do, and 17 and 18 never."""
    if automatic and not 4 < total < 17:
        return total <= 4
    return total <= target
