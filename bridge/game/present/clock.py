"""The clock, timers, areas and remembered places, as a seat may know of them."""

from msgspec.structs import replace

from bridge.game import areas, conditions, schedule, secrecy, undoing, watches
from bridge.game.secrecy.clock import condition_audience, sees_areas
from bridge.game.starter import STARTER_AREAS
from bridge.game.wandering import chance_per_hour
from bridge.model.describe import describe_area, describe_scoped, moment
from bridge.model.errors import Lang
from bridge.model.records import GM
from bridge.model.rows import Listing
from bridge.model.settings import Settings
from bridge.model.state import State
from bridge.model.state.areas import Area, Condition, Memory
from bridge.model.state.clock import Timer
from bridge.model.views.clock import (
    AreaView,
    ClockView,
    ConditionView,
    LastMove,
    PlaceView,
    TimerView,
    TimeView,
)
from bridge.tables.shelf import Shelf


def time_view(state: State) -> TimeView:
    clock, day = state.clock, state.day
    return TimeView(moment(clock.now, day.offset, exact=clock.brief), day.is_night(clock.now))


def condition_views(state: State, seat: str) -> tuple[ConditionView, ...]:
    whole = sees_areas(seat)

    def view(condition: Condition) -> ConditionView:
        shown, seats = condition_audience(condition, state.characters)
        return ConditionView(
            condition.id if whole else "",
            condition.modifier,
            describe_scoped(condition, state, with_area=whole),
            shown,
            tuple(state.players[each].name for each in seats),
            condition.ends,
            condition.dormant,
        )

    return tuple(map(view, secrecy.known_conditions(seat, state.conditions, state.characters)))


def clock_view(state: State, settings: Settings) -> ClockView:
    clock, here, tabletop = state.clock, areas.current(state), state.tabletop
    tied = state.areas.get(tabletop.ties.get(tabletop.scene, ""))
    step = undoing.last_move(state.steps)[1] if state.steps else None
    standing = conditions.in_area(conditions.of_the_party(state), clock.area)
    return ClockView(
        here.name or None,
        schedule.next_check(clock, here, state.day, settings),
        chance_per_hour(schedule.rules_at(here, state.day, clock.now), standing, settings),
        clock.noise,
        LastMove(step.verb, clock.now - step.clock.now) if step else None,
        tuple(replace(leg, left=leg.left_at(clock.now)) for leg in clock.paused),
        state.held,
        tabletop.scene_name if tabletop.scene else None,
        tied.name if tied else None,
        state.day,
        watches.standing(state),
    )


def timer_views(state: State, seat: str) -> Listing[TimerView]:
    def view(key: str, timer: Timer) -> TimerView | None:
        if not secrecy.sees_timer(seat, timer):
            return None
        names = tuple(timer.party.values()) if seat == GM else ()
        return TimerView(
            key, timer.label, timer.ends, timer.visibility, timer.every, timer.cycle, timer.cycles, names
        )

    return Listing(state.timers, None, view)


def area_views(state: State, settings: Settings, shelf: Shelf, lang: Lang) -> Listing[AreaView]:
    """The starter area of the reader's language comes first."""
    standing = conditions.of_the_party(state)

    def view(key: str, area: Area) -> AreaView:
        there = conditions.in_area(standing, key)
        chance = chance_per_hour(area, there, settings)
        by_night = chance_per_hour(area.by_night, there, settings) if area.night else chance
        rest = schedule.rest_interval(area, settings)
        own = area.own_rest or (area.own_rest is None and bool(area.every) and rest != max(area.every, usual))
        missing = tuple(name for name in area.tables if not shelf.find(name))
        rules = describe_area(area, settings, chance, by_night)
        return AreaView(key, area, rules, rest, own, chance, key == state.clock.area, missing)

    usual, first, rows = settings.rest_check_hours * 3600, STARTER_AREAS[lang][0], state.areas
    if first in rows and next(iter(rows)) != first:
        rows = {first: rows[first], **rows}
    return Listing(rows, (state.clock.area, standing, settings, shelf), view)


def place_views(state: State) -> Listing[PlaceView]:
    """Those of the party's area."""

    def view(key: str, answers: tuple[Memory, ...]) -> PlaceView | None:
        here = answers[0].area == state.clock.area
        return PlaceView(key, tuple(each.result for each in answers)) if here else None

    return Listing(state.memory, state.clock.area, view)
