"""The present of a campaign. It is replaced, never changed, so a refused command leaves no trace.

The journal stores each field of ``State`` by name, so fields are only ever added. It stores a dict
row by row, so whatever grows with play belongs in one.
"""

from msgspec import Struct

from bridge.model.state.areas import Area, Condition, Memory
from bridge.model.state.characters import Character, Pins
from bridge.model.state.clock import Clock, Day, Step, Tabletop, TimeJump, Timer
from bridge.model.state.seats import Player, Request
from bridge.model.state.tables import Marks


class State(Struct, frozen=True):
    players: dict[str, Player] = {}
    areas: dict[str, Area] = {}  # by folded name
    clock: Clock = Clock()
    day: Day = Day()
    watches: tuple[tuple[str, ...], ...] = ()  # characters' ids, watch by watch
    timers: dict[str, Timer] = {}  # by id
    conditions: tuple[Condition, ...] = ()
    requests: tuple[Request, ...] = ()
    memory: dict[str, tuple[Memory, ...]] = {}  # the answers of each place, by memory_key
    marks: dict[str, Marks] = {}  # by table key
    steps: tuple[Step, ...] = ()
    held: tuple[TimeJump, ...] = ()
    tabletop: Tabletop = Tabletop()
    characters: dict[str, Character] = {}  # by id
    removed_characters: dict[str, Character] = {}  # by id, so that they can be put back
    pins: dict[str, Pins] = {}  # by seat
    grid: tuple[str, ...] | None = None  # the party grid's rows, once the GM has chosen
