"""Rolls once their dice have fallen. The journal keeps these, so fields are only ever added."""

from msgspec import Struct

from bridge.model.errors import Message
from bridge.model.rolls import Actor, Modifier, outcome_named
from bridge.model.throws import Draw, Throw


class Body(Struct, frozen=True, omit_defaults=True, tag_field="body", tag=str.lower):
    kind: str


class Result(Body, frozen=True):
    """A resolved roll of any kind."""

    label: str = ""
    throw: Throw | None = None
    modifiers: tuple[Modifier, ...] = ()
    total: int | None = None
    target: int | None = None
    margin: int | None = None
    outcome: str = ""
    headline: Message | None = None  # when the outcome alone doesn't say it
    details: tuple[Message, ...] = ()
    sides: "tuple[Result, ...]" = ()
    injury: int | None = None
    seconds: int = 0  # how long an effect lasts
    rows: tuple[str, ...] = ()
    chain: tuple[Draw, ...] = ()
    base: int | None = None  # the target before any modifier or cap
    actor: Actor | None = None
    members: "tuple[Result, ...]" = ()  # of a roll made several times, in the order of its line
    side: int = 0  # where the members have two sides, the one that is theirs
    withheld: bool = False  # as one of two sides: players don't get its numbers


class Offer(Struct, frozen=True):
    """A roll that follows from a result, such as a hit's damage."""

    key: str  # of its button's wording, after "action."
    label: str
    line: str


class Rooms(Body, frozen=True):
    rooms: tuple[tuple[Result, Result], ...]  # each room's door and valuables


class Mishap(Body, frozen=True):
    """A roll that the rules refused, where telling the player why would tell them a secret."""

    label: str
    cause: Message


class OutcomeOnly(Body, frozen=True):
    label: str = ""
    outcome: str = ""
    headline: Message | None = None
    total: int | None = None
    injury: int | None = None
    rows: tuple[str, ...] = ()
    actor: Actor | None = None
    members: "tuple[OutcomeOnly, ...]" = ()
    side: int = 0


def own_outcome(member: Result | OutcomeOnly, side: int) -> str:
    """A contest's outcome is the first side's, so a member of the second side has the opposite."""
    return {"win": "loss", "loss": "win"}.get(member.outcome, member.outcome) if side else member.outcome


def made_it(member: Result | OutcomeOnly, side: int) -> bool:
    return outcome_named(member.kind, own_outcome(member, side)).made
