"""What a player is told of a request, and who sees the answer."""

from msgspec.structs import replace

from bridge.game.secrecy.permissions import POLICIES, WIDEST_FIRST, subject
from bridge.model.commands import Line
from bridge.model.errors import Refusal
from bridge.model.records import GM
from bridge.model.rolls import AnyRoll, Roll, TableRoll, Visibility
from bridge.model.state import State
from bridge.model.state.seats import Request
from bridge.model.views.entries import Prompt


def asked_visibility(roll: Roll, wanted: Visibility | None) -> Visibility:
    """Who will see the answers to a request."""
    if POLICIES[subject(roll)].player == "never":
        raise Refusal(f"not_allowed.{subject(roll)}")
    return "blind" if wanted == "secret" else wanted or "public"


def answer_visibility(seat: str, request: Request, line: Line) -> Visibility:
    """An answer may be seen by fewer than the GM chose, and never by more."""
    wanted = line.visibility or (line.usual if seat != GM else None) or "public"
    return max(request.answers, "blind" if wanted == "secret" else wanted, key=WIDEST_FIRST.index)


def hides_refusal(roll: Roll, shown: Visibility) -> bool:
    """Whether the reason that an answer can't be rolled must go to the GM instead of the player."""
    return shown == "blind" or isinstance(roll, TableRoll)


def known_requests(seat: str, state: State) -> list[Request]:
    return [request for request in state.requests if seat == GM or seat in request.waiting]


def prompt(seat: str, roll: AnyRoll, answers: Visibility) -> Prompt:
    if seat != GM and isinstance(roll, TableRoll):
        return Prompt("request", roll.kind, "", answers, roll.needs_number)
    if seat != GM and answers == "blind":
        return Prompt("request", roll.kind, roll.label, answers, roll.needs_number)
    # The conditions that it goes without may be secret ones.
    return Prompt("request", roll.kind, roll.label, answers, roll.needs_number, replace(roll, without=()))
