"""Gathering a seat's view of the present, out of what ``secrecy`` lets it know."""

from collections.abc import Set

from bridge.game import areas, memory, seats, secrecy
from bridge.game.wandering import chance_per_hour
from bridge.model.records import GM
from bridge.model.rolls import SOURCES, Effect
from bridge.model.settings import Settings
from bridge.model.state import State
from bridge.model.state.seats import Player, Request
from bridge.model.views.clock import AreaView, TimerView
from bridge.model.views.present import BehindScreen, Present
from bridge.model.views.rolls import RollOffer
from bridge.model.views.seats import RequestView, SeatView
from bridge.model.views.tables import AnyTableView, OpenTableView, TableView
from bridge.rules import borrowing
from bridge.rules.table import CampaignTables


def present(state: State, seat: str, settings: Settings, online: Set[str] = frozenset()) -> Present:
    timers = [timer for timer in state.timers if secrecy.sees_timer(seat, timer)]
    return Present(
        state.clock.now,
        tuple(TimerView(timer.id, timer.label, timer.ends, timer.visibility) for timer in timers),
        tuple(secrecy.known_conditions(seat, state.conditions)),
        tuple(_request(request, seat, state, online) for request in secrecy.known_requests(seat, state)),
        _behind_screen(state, settings, online) if seat == GM else None,
        settings.players_enter_dice,
    )


def tables(campaign: CampaignTables, seat: str) -> list[AnyTableView]:
    known = secrecy.known_tables(seat, campaign)
    if seat != GM:
        return [OpenTableView(table.name, table.dice) for table in known]
    return [
        TableView(
            table.name,
            table.dice,
            table.file,
            len(table.rows),
            campaign.better(table),
            secrecy.is_open(table, campaign),
            table.replacement,
            len(table.rows_out(campaign.marks_of(table).drawn)),
            campaign.shelf.warnings(table),
        )
        for table in known
    ]


def offers(seat: str, settings: Settings, campaign: CampaignTables) -> list[RollOffer]:
    kinds = [kind for kind in borrowing.TAKES if secrecy.may_use(seat, kind)]
    sources = [each for each in SOURCES if secrecy.may_use(seat, secrecy.subject(Effect("1d", each)))]
    return [
        RollOffer(
            kind,
            () if kind == "table" and seat != GM else borrowing.TAKES[kind],
            secrecy.visibilities(seat, kind),
            tuple(sources),
            seat == GM and secrecy.POLICIES[kind].player != "never",
            seat == GM or settings.players_enter_dice,
        )
        for kind in kinds
        if kind != "table" or secrecy.known_tables(seat, campaign)
    ]


def _request(request: Request, seat: str, state: State, online: Set[str]) -> RequestView:
    prompt = secrecy.prompt(seat, request.roll, request.answers)
    if seat != GM:
        return RequestView(request.id, prompt)
    waiting = tuple(_seat(state.players[each], online) for each in request.waiting)
    return RequestView(
        request.id, prompt, waiting, tuple(state.players[each].name for each in request.answered)
    )


def _seat(player: Player, online: Set[str]) -> SeatView:
    return SeatView(player.id, player.name, player.id in online, bool(player.token_hash))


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
        tuple(_seat(player, online) for player in seats.seated(state)),
        tuple(memory.here(state)),
        bool(state.steps),
        state.held,
        tabletop.scene_name if tabletop.scene else None,
        tied.name if tied else None,
    )
