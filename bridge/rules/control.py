"""Self-control rolls: 3d against the disadvantage's own number, with no criticals."""

from bridge.model.errors import Refusal
from bridge.model.results import Result
from bridge.model.rolls import Control
from bridge.model.settings import Settings
from bridge.rules.common import Thrower, against_target, at_or_below, modified_target

NUMBERS = range(6, 16)


def resolve(roll: Control, dice: Thrower, settings: Settings) -> Result:
    target = modified_target(roll)
    if roll.target not in NUMBERS:
        raise Refusal("against_rules.control_number", number=target - roll.bonus)
    throw = dice("3d", roll.entered)
    resisted = at_or_below(throw.total, target, automatic=settings.control_automatic)
    return against_target(roll, throw, target, "resisted" if resisted else "gave_in")
