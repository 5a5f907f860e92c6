"""The clock, timers, areas and remembered places, as a seat may know of them."""

from bridge.game import secrecy
from bridge.game.secrecy.clock import condition_audience, sees_areas
from bridge.game.wandering import chance_per_hour
from bridge.model.describe import describe_scoped, moment
from bridge.model.errors import Lang
from bridge.model.rows import Listing
from bridge.model.settings import Settings
from bridge.model.state import State
from bridge.model.state.areas import Area, Memory
from bridge.model.state.clock import Timer
from bridge.model.views.clock import AreaView, ClockView, ConditionView, PlaceView, TimerView, TimeView
from bridge.tables.shelf import Shelf


def time_view(state: State) -> TimeView:
    clock, day = state.clock, state.day
    return TimeView(moment(clock.now, day.offset, exact=clock.brief), day.is_night(clock.now))


def condition_views(state: State, seat: str) -> tuple[ConditionView, ...]:
    whole = sees_areas(seat)
    return tuple(
        ConditionView(
            each.id if whole else "",
            each.modifier,
            describe_scoped(each, state, with_area=whole),
            condition_audience(each, state.characters)[0],
            each.ends,
            each.dormant,
        )
        for each in secrecy.known_conditions(seat, state.conditions, state.characters)
    )


def clock_view(state: State, settings: Settings) -> ClockView:
    here, tabletop = state.areas.get(state.clock.area), state.tabletop
    tied = state.areas.get(tabletop.ties.get(tabletop.scene, ""))
    return ClockView(
        area_views(state, settings).item(state.clock.area, here) if here else None,
        here.every - state.clock.walked % here.every if here and here.every else None,
        state.clock.noise,
        bool(state.steps),
        state.held,
        tabletop.scene_name if tabletop.scene else None,
        tied.name if tied else None,
    )


def timer_views(state: State, seat: str) -> Listing[TimerView]:
    def view(key: str, timer: Timer) -> TimerView | None:
        seen = secrecy.sees_timer(seat, timer)
        return TimerView(key, timer.label, timer.ends, timer.visibility) if seen else None

    return Listing(state.timers, None, view)


def area_views(
    state: State, settings: Settings, shelf: Shelf | None = None, lang: Lang = "en"
) -> Listing[AreaView]:
    def view(key: str, area: Area) -> AreaView:
        return AreaView(key, area, chance_per_hour(area, state, settings), key == state.clock.area)

    return Listing(state.areas, (state.clock.area, state.conditions, settings), view)


def place_views(state: State) -> Listing[PlaceView]:
    """Those of the party's area."""

    def view(key: str, answers: tuple[Memory, ...]) -> PlaceView | None:
        here = answers[0].area == state.clock.area
        return PlaceView(key, tuple(each.result for each in answers)) if here else None

    return Listing(state.memory, state.clock.area, view)
