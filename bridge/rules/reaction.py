"""Reaction rolls: 3d plus modifiers, and high is good."""

from bridge.model.results import Result
from bridge.model.rolls import Reaction
from bridge.rules.common import Thrower, modified_total

UP_TO = (
    (0, "disastrous"),
    (3, "very_bad"),
    (6, "bad"),
    (9, "poor"),
    (12, "neutral"),
    (15, "good"),
    (18, "very_good"),
)


def resolve(roll: Reaction, dice: Thrower) -> Result:
    throw = dice("3d", roll.entered)
    total = modified_total(roll, throw)
    outcome = next((name for most, name in UP_TO if total <= most), "excellent")
    return Result("reaction", roll.label, throw, roll.modifiers, total, outcome=outcome)
