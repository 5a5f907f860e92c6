"""Fright checks: 3d against Will with its bonuses, capped at 13, and with no criticals."""

from msgspec.structs import replace

from bridge.model.errors import message
from bridge.model.results import Result
from bridge.model.rolls import Fright
from bridge.rules.common import Thrower, against_target, at_or_below, modified_target

CAP = 13


def resolve(roll: Fright, dice: Thrower) -> Result:
    modified = modified_target(roll)
    target = min(modified, CAP)
    throw = dice("3d", roll.entered)
    brave = at_or_below(throw.total, target, automatic=True)
    result = against_target(roll, throw, target, "success" if brave else "failure")
    if modified > CAP:
        return replace(result, details=(*result.details, message("result.fright_cap", target=modified)))
    return result


def failures(result: Result) -> list[Result]:
    """Those who failed a fright check. Each draws from the fright table, adding the margin of failure."""
    rolled = result.members or (result,)
    return [each for each in rolled if each.kind == "fright" and each.outcome == "failure"]
