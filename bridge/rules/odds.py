"""The exact odds of a roll, found by putting every total through the roll's own rule."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import prod

from bridge.dice import notation
from bridge.dice.odds import distribution
from bridge.model import limits
from bridge.model.errors import Message, Refusal, message
from bridge.model.results import Result
from bridge.model.rolls import Roll, Targeted
from bridge.model.settings import Settings
from bridge.model.throws import Throw
from bridge.model.views.rolls import Odds
from bridge.rules.kinds import RULES

MAKES_IT = ("critical_success", "success", "resisted", "present", "win")
MOST_BARS = 200


def odds(roll: Roll, settings: Settings) -> Odds:
    results = list(_every_result(roll, settings))
    whole = sum(ways for _, ways in results)
    first = results[0][0]
    if not first.outcome:
        totals: Counter[int] = Counter()
        for result, ways in results:
            totals[(result.total or 0) if result.injury is None else result.injury] += ways
        mean = sum(total * ways for total, ways in totals.items()) / whole
        return Odds(roll.kind, roll.label, _bars(totals, whole), roll.modifiers, mean=mean)
    outcomes: Counter[str] = Counter()
    for result, ways in results:
        outcomes[result.outcome] += ways
    bars = tuple((outcome, message(f"outcome.{outcome}"), ways / whole) for outcome, ways in outcomes.items())
    chance = sum(outcomes[outcome] for outcome in MAKES_IT) / whole if isinstance(roll, Targeted) else None
    return Odds(roll.kind, roll.label, bars, roll.modifiers, first.target, chance)


def check_rules(roll: Roll, settings: Settings) -> list[str]:
    """Raise whatever the rules have against a roll, without rolling. Returns the formulas it throws."""
    formulas = []

    def lowest(formula: str, _: tuple[int, ...]) -> Throw:
        formulas.append(formula)
        return Throw(formula, notation.parse(formula).low)

    RULES[roll.kind](roll, lowest, settings)
    return formulas


def _every_result(roll: Roll, settings: Settings) -> Iterator[tuple[Result, int]]:
    formulas = check_rules(roll, settings)
    spreads = [distribution(notation.parse(formula)).items() for formula in formulas]
    if prod(map(len, spreads)) > limits.ODDS_TOTALS:
        raise Refusal("limit.odds", formula=formulas[0][:60])
    coming: list[int] = []
    for throws in product(*spreads):
        coming[:] = [total for total, _ in throws]
        result = RULES[roll.kind](roll, lambda formula, _: Throw(formula, coming.pop(0)), settings)
        yield result, prod(ways for _, ways in throws)


def _bars(totals: Counter[int], whole: int) -> tuple[tuple[str, Message | str, float], ...]:
    """A bar for each total, or for each run of totals when there are too many to look at."""
    ordered = sorted(totals)
    size = -(-len(ordered) // MOST_BARS)
    runs = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    keys = [str(run[0]) if len(run) == 1 else f"{run[0]}…{run[-1]}" for run in runs]
    return tuple(
        (key, key, sum(totals[total] for total in run) / whole) for key, run in zip(keys, runs, strict=True)
    )
