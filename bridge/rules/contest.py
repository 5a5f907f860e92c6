"""Quick Contests: a success beats a failure; otherwise the higher margin wins."""

from msgspec.structs import replace

from bridge.model.errors import Refusal, message
from bridge.model.results import Result
from bridge.model.rolls import Check, Contest
from bridge.rules import success
from bridge.rules.common import Thrower, against_target, modified_target, shares


def resolve(roll: Contest, dice: Thrower, their_dice: Thrower) -> Result:
    """The outcome is that of the first side, and the margin is its margin of victory."""
    ours, theirs = roll.sides
    targets = modified_target(ours), modified_target(theirs)
    if max(targets) < success.LOWEST_TARGET:
        raise Refusal("against_rules.target_too_low", target=max(targets))
    one_rolls = min(targets) < success.LOWEST_TARGET and len(roll.entered) in (1, 3)
    entered = [roll.entered] * 2 if one_rolls else shares(roll.entered, 2)
    first, second = side(ours, dice, entered[0]), side(theirs, their_dice, entered[1])
    outcome = "tie" if rank(first) == rank(second) else "win" if rank(first) > rank(second) else "loss"
    winner, loser = map(_name, (first, second) if outcome == "win" else (second, first))
    return Result(
        "contest",
        roll.label,
        margin=victory(first, second),
        outcome=outcome,
        headline=message("result.winner", winner=winner)
        if outcome != "tie" and winner not in ("", loser)
        else None,
        sides=(first, second),
        actor=roll.actor,
    )


def side(roll: Check, dice: Thrower, entered: tuple[int, ...]) -> Result:
    """A side whose target is below 3 fails without rolling."""
    target = modified_target(roll)
    if target < success.LOWEST_TARGET:
        failed = against_target(roll, None, target, "failure")
        return replace(failed, details=(*failed.details, message("result.too_low", target=target)))
    return success.resolve(replace(roll, entered=entered) if entered else roll, dice)


def rank(side: Result) -> tuple[bool, bool, int]:
    """The higher one wins. A side that could not roll loses to any that did."""
    return side.outcome in success.SUCCESSES, side.margin is not None, side.margin or 0


def victory(first: Result, second: Result) -> int | None:
    return None if first.margin is None or second.margin is None else first.margin - second.margin


def _name(side: Result) -> str:
    return side.actor.name if side.actor else side.label
