"""The one way into the game."""

from bridge.game import (
    actors,
    entries,
    notes,
    own_rolls,
    requests,
    seats,
    secrecy,
    tables,
    timekeeping,
)
from bridge.game.characters import commands as characters
from bridge.game.play import Context, Handlers, Play
from bridge.model.commands import Line, Show
from bridge.model.state import State


def _show(play: Play, command: Show) -> None:
    play.reply = command


HANDLERS: Handlers = {
    **entries.HANDLERS,
    **requests.HANDLERS,
    **notes.HANDLERS,
    **own_rolls.HANDLERS,
    **seats.HANDLERS,
    **tables.HANDLERS,
    **actors.HANDLERS,
    **timekeeping.HANDLERS,
    **characters.HANDLERS,
    Show: _show,
}


def step(state: State, seat: str, line: Line, context: Context) -> Play:
    """Carry out a line. The ``Play`` has the next state, the records and any reply; or else it raises."""
    secrecy.permit(seat, line.order)
    play = Play(state, seat, line, context)
    HANDLERS[type(line.order)](play, line.order)
    return play
