"""The conditions and timers that a seat may know of."""

from collections.abc import Iterable

from bridge.model.errors import Refusal
from bridge.model.records import GM
from bridge.model.rolls import Modifier, Visibility
from bridge.model.state.areas import Condition
from bridge.model.state.clock import Timer


def condition_is_secret(modifier: Modifier, wanted: Visibility | None) -> bool:
    on_cards = modifier.kind in ("will", "success")
    if wanted == "public" and not on_cards:
        raise Refusal("not_allowed.show_condition")
    return not on_cards or wanted not in (None, "public")


def known_conditions(seat: str, conditions: Iterable[Condition]) -> list[Condition]:
    return [condition for condition in conditions if seat == GM or not condition.modifier.secret]


def may_join(condition: Condition, shown: Visibility) -> bool:
    return not condition.modifier.secret or shown in ("blind", "secret")


def sees_timer(seat: str, timer: Timer) -> bool:
    """A timer shows to those who saw its total."""
    return (
        seat == GM or timer.visibility == "public" or (timer.visibility == "private" and seat in timer.party)
    )
