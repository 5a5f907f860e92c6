"""What of a result goes to the players who may see it."""

from msgspec.structs import replace

from bridge.model.results import OutcomeOnly, Result
from bridge.model.rolls import Modifier


def for_players(result: Result) -> Result:
    """The result, with only the size of any modifier whose reason is secret."""
    if not result.sides and not any(modifier.secret for modifier in result.modifiers):
        return result
    modifiers = tuple(Modifier(each.value) if each.secret else each for each in result.modifiers)
    return replace(result, modifiers=modifiers, sides=tuple(map(for_players, result.sides)))


def outcome_of(body: Result) -> OutcomeOnly:
    if body.outcome:
        return OutcomeOnly(body.kind, body.label, body.outcome, body.headline if body.sides else None)
    return OutcomeOnly(body.kind, body.label, headline=body.headline, total=body.total, injury=body.injury)
