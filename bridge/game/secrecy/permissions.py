"""Who may do what, and who will see a roll."""

from typing import Literal, NamedTuple, TypeAlias, assert_never, get_args

from bridge.model.commands import AskOdds, Line, Order, Show
from bridge.model.commands.characters import OwnCommand
from bridge.model.commands.entries import Note
from bridge.model.commands.requests import Answer
from bridge.model.errors import Refusal
from bridge.model.records import GM
from bridge.model.rolls import KINDS, Effect, Opposed, Roll, TableRoll, Visibility
from bridge.model.traits import RollKind

# Besides the kinds of roll: the effect of a trap or a curse, and wandering checks.
Subject: TypeAlias = RollKind | Literal["trap", "time"]
WIDEST_FIRST: tuple[Visibility, ...] = ("public", "private", "blind")


class Policy(NamedTuple):
    player: Literal["may", "if_open", "if_asked", "never"]
    shown: bool  # the GM may show it as it is rolled


def _policy(subject: Subject) -> Policy:
    match subject:
        case "dice" | "check" | "defend" | "contest" | "resist" | "fright" | "damage" | "shout":
            return Policy("may", True)
        case "control" | "effect":
            return Policy("may", True)
        case "reaction" | "door" | "valuables":
            return Policy("if_asked", True)
        case "table":
            return Policy("if_open", True)
        case "appear" | "trap" | "time":
            return Policy("never", False)
        case _:
            assert_never(subject)


POLICIES: dict[str, Policy] = {each: _policy(each) for kinds in get_args(Subject) for each in get_args(kinds)}
PLAYER_TOPICS = ("help", "status", "tables", "log", "characters")
PLAYER_VERBS = ("answer", "decline", "odds", "search", "note", "character", "pin", "unpin", *PLAYER_TOPICS)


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
    if isinstance(roll, Roll) and (roll.once or (isinstance(roll, Opposed) and roll.against.withheld)):
        raise Refusal("not_allowed.gm_only")
    if isinstance(order, Roll):
        rule = POLICIES[subject(order)].player
        if rule == "never":
            raise Refusal(f"not_allowed.{subject(order)}")
        if rule == "if_asked":
            raise Refusal("not_allowed.unasked", kind=order.kind)
    elif isinstance(order, Answer):
        if order.absent:
            raise Refusal("not_allowed.gm_only")
    elif not isinstance(order, (AskOdds, Note, OwnCommand)) and not (
        isinstance(order, Show) and order.topic in PLAYER_TOPICS
    ):
        raise Refusal("not_allowed.gm_only")


def permit_group(seat: str) -> None:
    """A player rolls for their own characters alone, so "party", "best" and "worst" are the GM's."""
    if seat != GM:
        raise Refusal("not_allowed.gm_only")


def may_show_outcome(seat: str, of: str) -> bool:
    """Whether a form should offer to show the outcome alone."""
    return seat == GM and POLICIES[of].shown and bool(KINDS[of].traits.outcomes or of == "damage")


def permit_outcome(seat: str, of: str) -> None:
    """An appearance's outcome may be shown, though its numbers may not. A trap's effect is its number."""
    if seat != GM:
        raise Refusal("not_allowed.gm_only")
    if of == "trap":
        raise Refusal("not_allowed.show_trap")


def permit_upload(seat: str) -> None:
    if seat != GM:
        raise Refusal("not_allowed.gm_only")


def visibility(seat: str, of: str, line: Line) -> Visibility:
    """A GM's roll is secret, and a player's public, unless they say otherwise."""
    if line.outcome_alone and seat == GM:
        return "secret"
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
