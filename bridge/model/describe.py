"""Parts of the state as messages, for entries and for the state frame alike."""

from bridge.model.errors import Message, message
from bridge.model.state import State
from bridge.model.state.areas import PARTY, Area, Condition


def describe_condition(condition: Condition) -> Message:
    modifier = condition.modifier
    return message(
        "condition.only" if condition.only else "condition.any",
        value=modifier.value,
        kind=modifier.kind or "none",
        reason=modifier.reason and f" ({modifier.reason})",
        only=condition.only,
    )


def describe_scoped(condition: Condition, state: State, *, with_area: bool) -> Message:
    """With whom it is on, where it holds, and until when."""
    text = describe_condition(condition)
    if character := state.characters.get(condition.on):
        text = message("condition.on", condition=text, name=character.name)
    elif condition.on:
        text = message(
            "condition.on_party" if condition.on == PARTY else "condition.on_nobody", condition=text
        )
    if with_area and (area := state.areas.get(condition.area)):
        text = message("condition.in", condition=text, area=area.name)
    if condition.ends is not None:
        text = message("condition.until", condition=text, at=moment(condition.ends, state.day.offset))
    return text


def moment(now: int, offset: int, *, exact: bool = False) -> int:
    """A time as people are told it. Seconds matter only in a fight."""
    return now + offset if exact else (now + offset) // 60 * 60


def describe_area(area: Area, chance: float) -> Message:
    if not area.every and not area.on_noise and not area.rounds:
        return message("area.quiet")
    key = "area.every" if area.rest else "area.every_awake"
    every = message(key, every=area.every, rest=area.rest, chance=f"{chance:.6f}")
    return message(
        "area.checks",
        target=area.target,
        every=every if area.every else "",
        noise=message("area.on_noise") if area.on_noise else "",
        rounds=message("area.rounds", n=area.rounds) if area.rounds else "",
        table=message("area.table", table=area.table) if area.table else message("area.no_table"),
    )
