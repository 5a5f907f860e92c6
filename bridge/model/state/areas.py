"""Areas, conditions, and what is remembered of a place."""

import re

from bridge.model.names import root
from bridge.model.results import Result
from bridge.model.rolls import Modifier
from bridge.model.state.part import Part


class Area(Part, frozen=True):
    name: str
    target: int
    rest: int
    every: int = 0  # seconds; 0 makes no checks
    table: str = ""
    on_noise: bool = False
    rounds: int = 0


class Condition(Part, frozen=True):
    modifier: Modifier
    only: tuple[str, ...] = ()


class Memory(Part, frozen=True):
    area: str
    entry: str
    result: Result


def memory_key(area: str, name: str) -> str:
    """One room is "Room 3", "to room #3", "в комнату 3", and plain "3". Journals store these keys."""
    name = re.sub(r"^(?:(?:to|of|in|the|в|во|на) )+", "", root(name))
    return area + "\n" + re.sub(r"^(?:room|комнат)? ?[#№]? ?(?=[0-9])", "room ", name)
