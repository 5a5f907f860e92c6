"""Quick Contests: a success beats a failure; otherwise the higher margin wins."""

from msgspec.structs import replace

from bridge.model.errors import Refusal, message
from bridge.model.results import Result
from bridge.model.rolls import Contest
from bridge.model.settings import Settings
from bridge.rules import success
from bridge.rules.common import Thrower


def resolve(roll: Contest, dice: Thrower, settings: Settings) -> Result:
    """The outcome is that of the first side."""
    if len(roll.entered) not in (0, 2, 6):
        raise Refusal("against_rules.face_count", given=len(roll.entered), needed=6)
    half = len(roll.entered) // 2
    first = success.resolve(replace(roll, entered=roll.entered[:half]), dice, settings)
    second = success.resolve(replace(roll.against, entered=roll.entered[half:]), dice, settings)
    ours, theirs = ((side.outcome in success.SUCCESSES, side.margin or 0) for side in (first, second))
    outcome = "tie" if ours == theirs else "win" if ours > theirs else "loss"
    winner = (first if ours > theirs else second).label
    named = winner and outcome != "tie" and first.label != second.label
    return Result(
        "contest",
        roll.label,
        margin=ours[1] - theirs[1],
        outcome=outcome,
        headline=message("result.winner", winner=winner) if named else None,
        sides=(first, second),
    )
