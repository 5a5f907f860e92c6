"""What of a result goes to the players who may see it."""

from msgspec.structs import replace

from bridge.model.results import OutcomeOnly, Result
from bridge.model.rolls import Actor, AnyRoll, Check, Modifier, Opposed


def for_players(result: Result) -> Result:
    """With only the size of a modifier whose reason is secret, and only the name of a withheld side."""
    if result.members:
        return replace(result, members=tuple(map(for_players, result.members)))
    if any(side.withheld for side in result.sides):
        # The margin of victory and the Rule of 16 would each give the withheld numbers away.
        details = tuple(each for each in result.details if each.key != "result.rule_of_16")
        sides = tuple(
            _name_alone(side) if side.withheld else _uncapped(for_players(side)) for side in result.sides
        )
        return replace(result, margin=None, details=details, sides=sides)
    if not result.sides and not any(modifier.secret for modifier in result.modifiers):
        return result
    modifiers = tuple(Modifier(each.value) if each.secret else each for each in result.modifiers)
    return replace(result, modifiers=modifiers, sides=tuple(map(for_players, result.sides)))


def roll_for_players(roll: AnyRoll) -> AnyRoll:
    """A roll that they are asked for, less the conditions that it goes without and any withheld numbers."""
    if not isinstance(roll, Opposed):
        return replace(roll, without=())
    sides = (
        Check(label=side.label, actor=_named(side.actor), withheld=True)
        if side.withheld and side.target is not None
        else replace(side, without=())
        for side in roll.sides
    )
    return replace(roll.with_sides(*sides), without=())


def outcome_of(body: Result) -> OutcomeOnly:
    """A group's members stay in the order of the line, which says nothing of their margins."""
    actor = _named(body.actor)
    if body.members:
        members = tuple(map(outcome_of, body.members))
        return OutcomeOnly(body.kind, body.label, injury=body.injury, members=members, side=body.side)
    if body.outcome:
        return OutcomeOnly(
            body.kind, body.label, body.outcome, body.headline if body.sides else None, actor=actor
        )
    return OutcomeOnly(
        body.kind, body.label, headline=body.headline, total=body.total, injury=body.injury, actor=actor
    )


def own_lines(result: Result, seat: str) -> Result | None:
    """What a player's own characters rolled, with no numbers of anyone else. None if they had no part."""
    own = [line for each in result.members or (result,) if (line := _own_line(each, seat))]
    if len(own) > 1:
        return Result(result.kind, result.label, members=tuple(own), side=result.side)
    return own[0] if own else None


def _own_line(result: Result, seat: str) -> Result | None:
    def owned(each: Result) -> bool:
        return each.actor is not None and each.actor.seat == seat

    if not any(map(owned, result.sides or (result,))):
        return None
    # Being the best of the party is a fact about the others too.
    sides = tuple(replace(_unranked(side), withheld=not owned(side)) for side in result.sides)
    return for_players(replace(_unranked(result), sides=sides))


def _unranked(result: Result) -> Result:
    ranks = ("result.best", "result.worst", "result.left_out")
    return replace(result, details=tuple(each for each in result.details if each.key not in ranks))


def _named(actor: Actor | None) -> Actor | None:
    return actor and Actor("", actor.name)


def _name_alone(side: Result) -> Result:
    return Result(side.kind, side.label, actor=_named(side.actor), withheld=True)


def _uncapped(side: Result) -> Result:
    if side.base is None or side.total is None:
        return side
    target = side.base + sum(each.value for each in side.modifiers)
    return replace(side, target=target, margin=target - side.total)
