"""Damage rolls, and the injury that they do to a living target."""

from fractions import Fraction

from msgspec.structs import replace

from bridge.dice import notation
from bridge.model.errors import Message, Refusal, message
from bridge.model.results import Result
from bridge.model.rolls import Damage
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
ANYWHERE_ALIKE = ("tox", "fat")
LIMBS = ("arm", "leg", "hand", "foot")
# The multipliers that differ from the torso's.
LOCATIONS = {
    **dict.fromkeys(("skull", "eye"), dict.fromkeys(WOUNDING, "4")),
    "vitals": dict.fromkeys(("imp", "pi-", "pi", "pi+", "pi++"), "3"),
    "neck": {"cr": "1.5", "cor": "1.5", "cut": "2"},
    "face": {"cor": "1.5"},
    **dict.fromkeys(LIMBS, dict.fromkeys(("imp", "pi+", "pi++"), "1")),
}
SKULL_DR = 2


def effective_dr(dr: int, divisor: Fraction) -> int:
    if divisor <= 0:
        raise Refusal("against_rules.divisor")
    return 1 if dr == 0 and divisor < 1 else dr // divisor


def resolve(roll: Damage, dice: Thrower) -> Result:
    if not roll.formula:
        raise Refusal("bad_line.dice", verb="damage")
    location = "" if roll.type in ANYWHERE_ALIKE else roll.location
    armour = roll.dr + SKULL_DR * (location == "skull")
    dr = effective_dr(armour, Fraction(roll.divisor))
    before, multiplier = notation.split_multiplier(notation.parse(roll.formula))
    throw = dice(before.text, roll.entered)
    least = 0 if roll.type in ("cr", "") else 1
    basic = throw.total if multiplier == 1 else max(throw.total, least) * multiplier
    total = notation.exact(max(basic + roll.bonus, least))
    throw, raised = replace(throw, formula=roll.formula, total=basic), basic != throw.total * multiplier
    result = Result("damage", roll.label, throw, roll.modifiers, total, actor=roll.actor)

    details = [message("result.least", least=least)] if raised or total != basic + roll.bonus else []
    if roll.special:
        headline = message("result.damage_as_written", total=total, written=_as_written(roll))
        return replace(result, headline=headline, details=(*details, message("result.no_injury")))
    if armour != roll.dr:
        details.append(message("result.skull", dr=roll.dr, more=SKULL_DR))
    if roll.divisor != "1":
        details.append(message("result.divisor", dr=armour, divisor=roll.divisor, effective=dr))
    times = LOCATIONS.get(location, {}).get(roll.type, WOUNDING[roll.type])
    injury = notation.exact(max(int((total - dr) * Fraction(times)), 1)) if total > dr else 0
    unit = "fp" if roll.type == "fat" else "hp"
    sums: dict[str, str | int] = {"total": total, "dr": dr, "times": times, "injury": injury, "unit": unit}
    details.append(
        message("result.injury_at", place=roll.location, **sums)
        if roll.location
        else message("result.injury", **sums)
    )
    if location in LIMBS:
        details.append(message("result.limb"))
    headline = message("result.damage", total=total, type=roll.type, injury=injury, unit=unit)
    return replace(result, headline=headline, details=tuple(details), injury=injury)


def _as_written(roll: Damage) -> Message:
    return message(
        "result.written",
        divisor="" if roll.divisor == "1" else f"({roll.divisor}) ",
        type=message(f"damage.{roll.type}") if roll.type else "",
        special=" " * bool(roll.type and roll.special[0] != "/") + roll.special,
    )
