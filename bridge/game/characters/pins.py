"""The rolls that each seat keeps at hand. Nobody else sees them, and they make no entry."""

from bridge.game.play import Handlers, Play
from bridge.model import sheet_limits
from bridge.model.commands.characters import Pin
from bridge.model.errors import Refusal
from bridge.model.state.characters import Pins


def pin(play: Play, command: Pin) -> None:
    lines = play.state.pins.get(play.seat, Pins()).lines
    if (command.line in lines) == command.pinned:
        return
    if command.pinned and len(lines) >= sheet_limits.PINS:
        raise Refusal("limit.pins", most=sheet_limits.PINS)
    lines = (
        (*lines, command.line) if command.pinned else tuple(each for each in lines if each != command.line)
    )
    play.change(pins=play.state.pins | {play.seat: Pins(lines)})


HANDLERS: Handlers = {Pin: pin}
