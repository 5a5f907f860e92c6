"""Within an area, a named door or room keeps its first answer."""

import re
from functools import lru_cache

from msgspec.structs import replace

from bridge.game import lookup, secrecy
from bridge.game.play import Handlers, Play
from bridge.model.commands.areas import Forget
from bridge.model.errors import Refusal
from bridge.model.names import root
from bridge.model.results import Result
from bridge.model.rolls import Door, Valuables
from bridge.model.state import State
from bridge.model.state.areas import Memory
from bridge.rules import kinds


def here(state: State) -> list[Memory]:
    return [memory for memory in state.memory if memory.area == state.clock.area]


def recall_or_roll(play: Play, roll: Door | Valuables, entry: str) -> tuple[Result, bool]:
    """The answer, and whether it was remembered."""
    place = _place(roll.label)
    known = [memory.result for memory in here(play.state) if _place(memory.result.label) == place]
    for answer in known:
        if answer.kind == roll.kind:
            return secrecy.recalled(answer, roll.label), True
    result = kinds.resolve(roll, play.context.source, play.settings)
    if place:
        # A room's door and valuables are listed together, under the name that it was first given.
        kept = replace(result, label=known[0].label) if known else result
        play.change(memory=(*play.state.memory, Memory(play.state.clock.area, entry, kept)))
    return result, False


def forget(play: Play, command: Forget) -> None:
    known = here(play.state)
    place = _place(command.name)
    gone = [each for each in known if not command.name or _place(each.result.label) == place]
    if not known:
        raise Refusal("not_found.memories")
    if not gone:
        raise lookup.unknown("memory", command.name, [each.result.label for each in known])
    play.change(memory=tuple(each for each in play.state.memory if each not in gone))
    play.note("forget", "notice.forgotten", names=tuple(dict.fromkeys(each.result.label for each in gone)))


def void(play: Play, entry: str) -> None:
    """Forget the answers of a struck entry."""
    play.change(memory=tuple(memory for memory in play.state.memory if memory.entry != entry))


@lru_cache(maxsize=4096)
def _place(name: str) -> str:
    """One room: "Room 3", "to room #3", "в комнату 3", and plain "3"."""
    name = re.sub(r"^(?:(?:to|of|in|the|в|во|на) )+", "", root(name))
    return re.sub(r"^(?:room|комнат)? ?[#№]? ?(?=[0-9])", "room ", name)


HANDLERS: Handlers = {Forget: forget}
