"""What the rules share."""

from collections.abc import Callable
from typing import TypeAlias

from bridge.dice.notation import exact
from bridge.model.errors import Refusal
from bridge.model.results import Result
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


def against_target(roll: Targeted, throw: Throw | None, target: int, outcome: str) -> Result:
    """The result of a roll against a target. It has no throw if the rules settled it without one."""
    return Result(
        roll.kind,
        roll.label,
        throw,
        roll.modifiers,
        throw.total if throw else None,
        target,
        target - throw.total if throw else None,
        outcome,
        details=roll.remarks,
        base=roll.target,
        actor=roll.actor,
        withheld=roll.withheld,
    )


def shares(entered: tuple[int, ...], rolls: int, dice: int = 3) -> list[tuple[int, ...]]:
    """Physical dice for several rolls: every face in turn, or each roll's sum. ``3 4 5`` is too few faces."""
    are_sums = len(entered) == rolls and (min(rolls, dice) < 3 or max(entered) > 6)
    if len(entered) not in (0, rolls * dice) and not are_sums:
        raise Refusal("against_rules.face_count", given=len(entered), needed=rolls * dice)
    size = len(entered) // rolls
    return [entered[size * index : size * (index + 1)] for index in range(rolls)]
