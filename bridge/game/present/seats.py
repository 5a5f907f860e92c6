"""The players and the open requests, as a seat may know of them."""

from collections.abc import Set

from bridge.game import secrecy
from bridge.model.records import GM
from bridge.model.settings import Settings
from bridge.model.state import State
from bridge.model.state.seats import Player, Request
from bridge.model.views.seats import RequestView, SeatView


def request_view(request: Request, seat: str, state: State, online: Set[str]) -> RequestView:
    prompt = secrecy.prompt(seat, request.roll, request.answers)
    if seat != GM:
        return RequestView(request.id, prompt)
    waiting = tuple(seat_view(state.players[each], online) for each in request.waiting)
    return RequestView(
        request.id, prompt, waiting, tuple(state.players[each].name for each in request.answered)
    )


def seat_view(player: Player, online: Set[str]) -> SeatView:
    return SeatView(player.id, player.name, player.id in online, bool(player.token_hash), player.revoked)


def revoked_views(state: State) -> tuple[SeatView, ...]:
    return tuple(seat_view(player, frozenset()) for player in state.players.values() if player.revoked)


def request_views(state: State, seat: str, settings: Settings) -> tuple[RequestView, ...]:
    return tuple(request_view(each, seat, state, frozenset()) for each in secrecy.known_requests(seat, state))
