"""Effect rolls: a duration or an intensity, never below 0."""

from bridge.dice.notation import exact
from bridge.model.errors import message
from bridge.model.results import Result
from bridge.model.rolls import Effect
from bridge.model.settings import Settings
from bridge.rules.common import Thrower


def resolve(roll: Effect, dice: Thrower, settings: Settings) -> Result:
    throw = dice(roll.formula, roll.entered)
    total = max(throw.total, 0)
    seconds = exact(total * (settings.turn if roll.turns == "dungeon" else roll.seconds))
    if roll.seconds:
        headline = message("result.duration", seconds=seconds)
    elif roll.unit:
        headline = message("result.points", total=total, unit=roll.unit)
    else:
        headline = message("result.total", total=total)
    details = [message(f"source.{roll.source}")] if roll.source else []
    if roll.turns:
        details.append(message(f"result.{roll.turns}_turns", formula=roll.formula, turn=settings.turn))
    if throw.total < 0:
        details.append(message("result.least", least=0))
    return Result(
        "effect", roll.label, throw, total=total, headline=headline, details=tuple(details), seconds=seconds
    )
