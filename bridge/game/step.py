"""The one way into the game."""

from collections.abc import Callable
from typing import Any

from bridge.game import (
    areas,
    clock,
    conditions,
    entries,
    memory,
    requests,
    rolling,
    seats,
    secrecy,
    tables,
    tabletop,
    timers,
)
from bridge.game.play import Context, Play
from bridge.model import commands
from bridge.model.rolls import Roll
from bridge.model.state import State


def _show(play: Play, command: commands.Show) -> None:
    play.reply = command


HANDLERS: dict[type, Callable[[Play, Any], None]] = {
    commands.Invite: seats.invite,
    commands.Revoke: seats.revoke,
    commands.Sit: seats.sit,
    commands.Ask: requests.ask,
    commands.Answer: requests.answer,
    commands.Cancel: requests.cancel,
    commands.Reveal: entries.reveal,
    commands.Strike: entries.strike,
    commands.SetCondition: conditions.add,
    commands.ClearCondition: conditions.clear,
    commands.DefineArea: areas.define,
    commands.EnterArea: areas.enter,
    commands.RemoveArea: areas.remove,
    commands.MakeNoise: areas.make_noise,
    commands.ClearNoise: areas.clear_noise,
    commands.Advance: clock.advance,
    commands.Undo: clock.undo,
    commands.EndTimer: timers.end_early,
    commands.RollRooms: rolling.rooms,
    commands.Forget: memory.forget,
    commands.OpenTable: tables.set_open,
    commands.OrderTable: tables.set_order,
    commands.ResetTable: tables.reset,
    commands.AskOdds: rolling.odds,
    commands.Show: _show,
    commands.Tie: tabletop.tie,
    commands.CatchUp: tabletop.catch_up,
    commands.ReportTime: tabletop.time,
    commands.ReportRound: tabletop.combat_round,
    commands.ReportScene: tabletop.scene,
}


def step(state: State, seat: str, line: commands.Line, context: Context) -> Play:
    """Carry out a line. The ``Play`` has the next state, the records and any reply; or else it raises."""
    secrecy.permit(seat, line.order)
    play = Play(state, seat, line, context)
    if isinstance(line.order, Roll):
        rolling.own_roll(play, line.order)
    else:
        HANDLERS[type(line.order)](play, line.order)
    return play
