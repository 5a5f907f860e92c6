"""The GM asks for a roll, and each player asked answers once."""

from msgspec.structs import replace

from bridge.game import rolling, seats, secrecy, tables
from bridge.game.play import Handlers, Play
from bridge.model.commands.requests import Answer, Ask, Cancel
from bridge.model.errors import Refusal, message
from bridge.model.records import GM, Asking, Notice
from bridge.model.results import Result
from bridge.model.rolls import AnyRoll, Control, TableRoll, Visibility
from bridge.model.state.seats import Request
from bridge.rules import odds
from bridge.rules import table as table_rules


def ask(play: Play, command: Ask) -> None:
    roll = command.roll
    answers = secrecy.asked_visibility(roll, play.line.visibility)
    players = [seats.find(play, command.who)] if command.who else seats.seated(play.state)
    if not players:
        raise Refusal("not_found.players")
    if roll.entered:
        raise Refusal("against_rules.ask_entered")
    rolling.check_typed(play, roll)
    _check_answerable(play, roll, answers)
    party = play.party(player.id for player in players)
    record = play.record(Asking("request", roll, answers), "private", party=party)
    play.change(requests=(*play.state.requests, Request(record.id, roll, answers, tuple(party))))


def answer(play: Play, command: Answer) -> None:
    request = _open_request(play, command.request)
    seat = _answering(play, request, command)
    shown = secrecy.answer_visibility(play.seat, request, play.line)
    roller = rolling.Roller(seat, shown, {} if shown == "public" else play.party([seat]), asked=True)
    if command.declined:
        _decline(play, request, roller)
    else:
        rolling.check_entered(play, command.entered)
        roll = replace(_with_number(request.roll, command.number), entered=command.entered)
        quietly = play.seat != GM and secrecy.hides_refusal(roll, shown)
        (rolling.make_quietly if quietly else rolling.make)(play, roll, roller)
    waiting = tuple(each for each in request.waiting if each != seat)
    after = replace(request, waiting=waiting, answered=(*request.answered, seat))
    requests = (after if each is request else each for each in play.state.requests)
    play.change(requests=tuple(each for each in requests if each.waiting))


def cancel(play: Play, command: Cancel) -> None:
    request = _open_request(play, command.request)
    play.change(requests=tuple(each for each in play.state.requests if each is not request))
    notice = Notice("cancel", message("notice.cancelled", kind=request.roll.kind))
    play.record(notice, "private", party=play.party(request.waiting))


def _check_answerable(play: Play, roll: AnyRoll, answers: Visibility) -> None:
    """Tell the GM now of a fault that would stop every answer."""
    if isinstance(roll, TableRoll):
        table = tables.find(play, GM, roll.label)
        table_rules.shift(roll, table, play.tables.better(table))
        return
    try:
        odds.check_rules(replace(roll, target=12, modifiers=()) if roll.needs_number else roll, play.settings)
    except Refusal as refusal:
        # A GM may want the dice to seem to roll where there is no chance.
        if answers != "blind" or refusal.message.key != "against_rules.target_too_low":
            raise


def _open_request(play: Play, wanted: str) -> Request:
    for request in secrecy.known_requests(play.seat, play.state):
        if request.id == wanted:
            return request
    raise Refusal("not_found.request")


def _answering(play: Play, request: Request, command: Answer) -> str:
    if play.seat != GM:
        return play.seat
    if command.absent is None:
        if len(request.waiting) > 1:
            raise Refusal("conflict.answer_for", names=tuple(play.party(request.waiting).values()))
        return request.waiting[0]
    player = seats.find(play, command.absent)
    if player.id not in request.waiting:
        raise Refusal("conflict.not_waiting", name=player.name)
    return player.id


def _with_number(roll: AnyRoll, number: int | None) -> AnyRoll:
    if not roll.needs_number:
        if number is not None:
            raise Refusal("not_allowed.own_number")
        return roll
    if number is None:
        raise Refusal("bad_line.answer_number")
    return replace(roll, target=number)


def _decline(play: Play, request: Request, roller: rolling.Roller) -> None:
    roll = request.roll
    if isinstance(roll, Control):
        result = Result("control", roll.label, outcome="gave_in", details=(message("result.no_roll"),))
    else:
        label = secrecy.prompt(roller.seat, roll, request.answers).label
        result = Result("decline", label, headline=message("result.declined", kind=roll.kind))
    # There are no dice to hide from the one who chose not to roll them.
    rolling.record(play, result, replace(roller, shown="private") if roller.shown == "blind" else roller)


HANDLERS: Handlers = {Ask: ask, Answer: answer, Cancel: cancel}
