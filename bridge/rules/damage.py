"""Damage rolls, and the injury that they do to the torso of a living target."""

from fractions import Fraction

from msgspec.structs import replace

from bridge.dice import notation
from bridge.model.errors import Refusal, message
from bridge.model.results import Result
from bridge.model.rolls import Damage
from bridge.model.settings import Settings
from bridge.rules.common import Thrower

WOUNDING = {
    "cr": "1",
    "cut": "1.5",
    "imp": "2",
    "pi-": "0.5",
    "pi": "1",
    "pi+": "1.5",
    "pi++": "2",
    "burn": "1",
    "cor": "1",
    "tox": "1",
    "fat": "1",
}


def effective_dr(dr: int, divisor: Fraction) -> int:
    if divisor <= 0:
        raise Refusal("against_rules.divisor")
    return 1 if dr == 0 and divisor < 1 else dr // divisor


def resolve(roll: Damage, dice: Thrower, _: Settings) -> Result:
    dr = effective_dr(roll.dr, Fraction(roll.divisor))
    before, multiplier = notation.split_multiplier(notation.parse(roll.formula))
    throw = dice(before.text, roll.entered)
    least = 0 if roll.type == "cr" else 1
    basic = throw.total if multiplier == 1 else max(throw.total, least) * multiplier
    total = notation.exact(max(basic + roll.bonus, least))
    through = total - dr
    injury = notation.exact(max(int(through * Fraction(WOUNDING[roll.type])), 1)) if through > 0 else 0

    details = []
    if total != basic + roll.bonus or basic != throw.total * multiplier:
        details.append(message("result.least", least=least))
    if roll.divisor != "1":
        details.append(message("result.divisor", dr=roll.dr, divisor=roll.divisor, effective=dr))
    unit = "fp" if roll.type == "fat" else "hp"
    times = WOUNDING[roll.type]
    details.append(message("result.injury", total=total, dr=dr, times=times, injury=injury, unit=unit))
    return Result(
        "damage",
        roll.label,
        replace(throw, formula=roll.formula, total=basic),
        roll.modifiers,
        total,
        headline=message("result.damage", total=total, type=roll.type, injury=injury, unit=unit),
        details=tuple(details),
        injury=injury,
    )
