"""Gathering a seat's view of the present, out of what ``secrecy`` lets it know."""

from collections.abc import Set

from bridge.game import areas, memory, secrecy
from bridge.game.present.seats import request_view, seat_view
from bridge.game.seats import seated
from bridge.game.wandering import chance_per_hour
from bridge.model.records import GM
from bridge.model.settings import Settings
from bridge.model.state import State
from bridge.model.views.clock import AreaView, TimerView
from bridge.model.views.present import BehindScreen, Present


def present(state: State, seat: str, settings: Settings, online: Set[str] = frozenset()) -> Present:
    timers = [timer for timer in state.timers if secrecy.sees_timer(seat, timer)]
    return Present(
        state.clock.now,
        tuple(TimerView(timer.id, timer.label, timer.ends, timer.visibility) for timer in timers),
        tuple(secrecy.known_conditions(seat, state.conditions)),
        tuple(request_view(request, seat, state, online) for request in secrecy.known_requests(seat, state)),
        _behind_screen(state, settings, online) if seat == GM else None,
        settings.players_enter_dice,
    )


def _behind_screen(state: State, settings: Settings, online: Set[str]) -> BehindScreen:
    here, tabletop = areas.current(state), state.tabletop
    tied = state.areas.get(tabletop.ties.get(tabletop.scene, ""))
    return BehindScreen(
        settings,
        tuple(
            AreaView(area, chance_per_hour(area, state, settings), area is here)
            for area in state.areas.values()
        ),
        here.every - state.clock.walked % here.every if here.every else None,
        state.clock.noise,
        tuple(seat_view(player, online) for player in seated(state)),
        tuple(memory.here(state)),
        bool(state.steps),
        state.held,
        tabletop.scene_name if tabletop.scene else None,
        tied.name if tied else None,
    )
