"""Within an area, a named door or room keeps its first answer."""

from msgspec.structs import replace

from bridge.game import lookup, secrecy
from bridge.game.play import Handlers, Play
from bridge.model.commands.areas import Forget
from bridge.model.errors import Refusal
from bridge.model.results import Result
from bridge.model.rolls import Door, Valuables
from bridge.model.state.areas import Memory, memory_key
from bridge.rules import kinds


def recall_or_roll(play: Play, roll: Door | Valuables, entry: str) -> tuple[Result, bool]:
    """The answer, and whether it was remembered."""
    area = play.state.clock.area
    key = memory_key(area, roll.label)
    known = play.state.memory.get(key, ())
    for answer in known:
        if answer.result.kind == roll.kind:
            return secrecy.recalled(answer.result, roll.label), True
    result = kinds.resolve(roll, play.context.source, play.settings)
    if roll.label:
        # A room's door and valuables are listed together, under the name that it was first given.
        kept = replace(result, label=known[0].result.label) if known else result
        play.change(memory=play.state.memory | {key: (*known, Memory(area, entry, kept))})
    return result, False


def forget(play: Play, command: Forget) -> None:
    memory, area = play.state.memory, play.state.clock.area
    names = {key: answers[0].result.label for key, answers in memory.items() if answers[0].area == area}
    if not names:
        raise Refusal("not_found.memories")
    if command.name:
        key = memory_key(area, command.name)
        if key not in names:
            raise lookup.unknown("memory", command.name, names.values())
        names = {key: names[key]}
    play.change(memory={key: answers for key, answers in memory.items() if key not in names})
    play.note("forget", "notice.forgotten", names=tuple(names.values()))


def void(play: Play, entry: str) -> None:
    """Forget the answers of a struck entry."""
    memory = play.state.memory
    left = {
        key: tuple(each for each in memory[key] if each.entry != entry)
        for key in {key for key, answers in memory.items() for each in answers if each.entry == entry}
    }
    if left:
        play.change(memory={key: answers for key, answers in (memory | left).items() if answers})


HANDLERS: Handlers = {Forget: forget}
