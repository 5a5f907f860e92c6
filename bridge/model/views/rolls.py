"""The rolls that a seat may make, and their odds."""

from typing import Literal

from msgspec import Struct

from bridge.model.errors import Message
from bridge.model.results import Result
from bridge.model.rolls import Modifier, ModifierKind, Visibility


class Odds(Struct, frozen=True):
    kind: str
    label: str
    bars: tuple[tuple[str, Message | str, float], ...]  # key, label and chance
    modifiers: tuple[Modifier, ...] = ()
    target: int | None = None
    chance: float | None = None
    mean: float | None = None
    injury: bool = False  # the mean and the bars are of injury
    members: int = 0  # of a group. Then ``chance`` is that any of them makes it
    each: float | None = None  # the chance of one member, when all are alike
    settled: Result | None = None  # the answer that its area remembers


class RollOffer(Struct, frozen=True):
    """A kind of roll that a seat may make, and what it may choose for it."""

    kind: str
    takes: tuple[ModifierKind | None, ...]
    visibilities: tuple[Visibility | Literal["outcome"], ...]
    sources: tuple[str, ...]  # of an effect
    askable: bool
    physical: bool
    gm: bool
    once: bool  # it may be remembered, and is not so already
