"""The rule for each kind of roll."""

from typing import assert_never

from bridge.dice import notation
from bridge.dice.source import Source
from bridge.model import rolls
from bridge.model.results import Result
from bridge.model.settings import Settings
from bridge.rules import (
    appearance,
    contest,
    control,
    damage,
    door,
    effect,
    fright,
    plain,
    reaction,
    resist,
    shout,
    success,
    valuables,
)
from bridge.rules.common import Thrower


def rule(  # noqa: C901 - a case for each kind
    roll: rolls.AnyRoll, dice: Thrower, settings: Settings, their_dice: Thrower | None = None
) -> Result:
    """One roll. A second side has the same dice as the first, unless it is given its own."""
    match roll:
        case rolls.Check() | rolls.Defend():
            return success.resolve(roll, dice)
        case rolls.Dice():
            return plain.resolve(roll, dice)
        case rolls.Appear():
            return appearance.resolve(roll, dice, settings)
        case rolls.Contest():
            return contest.resolve(roll, dice, their_dice or dice)
        case rolls.Resist():
            return resist.resolve(roll, dice, their_dice or dice)
        case rolls.Fright():
            return fright.resolve(roll, dice)
        case rolls.Control():
            return control.resolve(roll, dice, settings)
        case rolls.Reaction():
            return reaction.resolve(roll, dice)
        case rolls.Damage():
            return damage.resolve(roll, dice)
        case rolls.Effect():
            return effect.resolve(roll, dice, settings)
        case rolls.Door():
            return door.resolve(roll, dice)
        case rolls.Valuables():
            return valuables.resolve(roll, dice)
        case rolls.Shout():
            return shout.resolve(roll, dice)
        case rolls.TableRoll():
            raise TypeError("a table roll needs the campaign's tables: see rules.table")
        case _:
            assert_never(roll)


def thrower(source: Source) -> Thrower:
    return lambda formula, entered: notation.parse(formula).throw(source, entered)


def resolve(roll: rolls.AnyRoll, source: Source, settings: Settings) -> Result:
    return rule(roll, thrower(source), settings)
