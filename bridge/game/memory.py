"""Within an area, a named door or room keeps its first answer."""

import re

from bridge.game import lookup, secrecy
from bridge.game.play import Play
from bridge.model.commands import Forget
from bridge.model.errors import Refusal
from bridge.model.names import fold
from bridge.model.records import Result
from bridge.model.rolls import Door, Valuables
from bridge.model.state import Memory, State
from bridge.rules import kinds


def here(state: State) -> list[Memory]:
    return [memory for memory in state.memory if memory.area == state.clock.area]


def recall_or_roll(play: Play, roll: Door | Valuables, entry: str) -> tuple[Result, bool]:
    """The answer, and whether it was remembered."""
    place = _place(roll.label)
    for memory in here(play.state):
        if memory.result.kind == roll.kind and _place(memory.result.label) == place:
            return secrecy.recalled(memory.result, roll.label), True
    result = kinds.resolve(roll, play.context.source, play.settings)
    if place:
        play.change(memory=(*play.state.memory, Memory(play.state.clock.area, entry, result)))
    return result, False


def forget(play: Play, command: Forget) -> None:
    known = here(play.state)
    gone = [each for each in known if not command.name or _place(each.result.label) == _place(command.name)]
    if not known:
        raise Refusal("not_found.memories")
    if not gone:
        raise lookup.unknown("memory", command.name, [each.result.label for each in known])
    play.change(memory=tuple(each for each in play.state.memory if each not in gone))
    play.note("forget", "notice.forgotten", names=tuple(dict.fromkeys(each.result.label for each in gone)))


def _place(name: str) -> str:
    """A room is the same one in either language, and in any Russian case."""
    return re.sub(r"^комнат[аеуы]\b", "room", fold(name))
