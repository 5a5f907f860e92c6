"""Areas, conditions, and what is remembered of a place."""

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
