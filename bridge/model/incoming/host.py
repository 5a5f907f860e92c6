"""What Foundry's host reports."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from bridge.model import limits
from bridge.model.actors import GameAidActor
from bridge.model.incoming.base import Count, Frame, Id


class Posted(Frame, frozen=True):
    id: Id


class Time(Frame, frozen=True):
    n: Count
    time: Annotated[float, Meta(ge=-limits.TOTAL // 2, le=limits.TOTAL // 2)]
    move: Count


class Round(Frame, frozen=True):
    combat: Id
    round: Count


class Scene(Frame, frozen=True):
    id: Annotated[str, Meta(max_length=100)] | None = None
    name: str | None = None


class Actors(Frame, frozen=True):
    id: Id
    actors: Annotated[tuple[GameAidActor, ...], Meta(max_length=1000)]
    whole_party: bool = False


Reported: TypeAlias = Posted | Time | Round | Scene
