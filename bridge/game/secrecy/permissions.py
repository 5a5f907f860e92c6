"""Who may do what, and who will see a roll."""

from typing import Literal, NamedTuple

from bridge.model.commands import AskOdds, Line, Order, Show
from bridge.model.commands.requests import Answer
from bridge.model.errors import Refusal
from bridge.model.records import GM
from bridge.model.rolls import Effect, Roll, TableRoll, Visibility

WIDEST_FIRST: tuple[Visibility, ...] = ("public", "private", "blind")


class Policy(NamedTuple):
    player: Literal["may", "if_open", "if_asked", "never"]
    shown: bool  # the GM may show it as it is rolled


POLICIES = {
    "dice": Policy("may", True),
    "check": Policy("may", True),
    "defend": Policy("may", True),
    "contest": Policy("may", True),
    "damage": Policy("may", True),
    "shout": Policy("may", True),
    "control": Policy("may", True),
    "effect": Policy("may", True),
    "reaction": Policy("if_asked", True),
    "door": Policy("if_asked", True),
    "valuables": Policy("if_asked", True),
    "table": Policy("if_open", True),
    "trap": Policy("never", False),  # the effect of a trap or a curse
    "appear": Policy("never", False),
    "time": Policy("never", False),  # wandering checks
}
PLAYER_TOPICS = ("help", "status", "tables", "log")
PLAYER_VERBS = ("answer", "decline", "odds", "search", *PLAYER_TOPICS)


def subject(roll: Roll) -> str:
    """The row of POLICIES that a roll falls under."""
    return "trap" if isinstance(roll, Effect) and roll.source in ("trap", "curse") else roll.kind


def may_use(seat: str, verb: str) -> bool:
    """Whether help, completions and forms should offer this verb to the seat."""
    policy = POLICIES.get(verb)
    return seat == GM or (policy.player in ("may", "if_open") if policy else verb in PLAYER_VERBS)


def permit(seat: str, order: Order) -> None:
    """Refuse what a seat may not do. This looks at nothing that is hidden, so it tells nothing."""
    if seat == GM:
        return
    roll = order.roll if isinstance(order, AskOdds) else order
    if isinstance(roll, TableRoll) and roll.modifiers:
        raise Refusal("not_allowed.table_modifier")
    if isinstance(order, Roll):
        rule = POLICIES[subject(order)].player
        if rule == "never":
            raise Refusal(f"not_allowed.{subject(order)}")
        if rule == "if_asked":
            raise Refusal("not_allowed.unasked", kind=order.kind)
    elif isinstance(order, Answer):
        if order.absent:
            raise Refusal("not_allowed.gm_only")
    elif not isinstance(order, AskOdds) and not (isinstance(order, Show) and order.topic in PLAYER_TOPICS):
        raise Refusal("not_allowed.gm_only")


def permit_upload(seat: str) -> None:
    if seat != GM:
        raise Refusal("not_allowed.gm_only")


def visibility(seat: str, of: str, line: Line) -> Visibility:
    """A GM's roll is secret, and a player's public, unless they say otherwise."""
    wanted = "private" if line.to else line.visibility
    if seat != GM:
        wanted = wanted or line.usual or "public"
        return "blind" if wanted == "secret" else wanted
    if not POLICIES[of].shown and (line.to or wanted == "public"):
        raise Refusal(f"not_allowed.show_{of}")
    return wanted or "secret"


def visibilities(seat: str, of: str) -> tuple[Visibility, ...]:
    """Those that a form should offer, the usual one first."""
    if seat != GM:
        return WIDEST_FIRST
    return ("secret", "public") if POLICIES[of].shown else ("secret",)
