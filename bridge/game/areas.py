"""Areas, and the noise that the party makes in them."""

import re

from msgspec.structs import replace

from bridge.game import lookup, tables
from bridge.game.play import Handlers, Play
from bridge.game.wandering import Watch, chance_per_hour
from bridge.model.commands.areas import ClearNoise, DefineArea, EnterArea, MakeNoise, RemoveArea
from bridge.model.describe import describe_area
from bridge.model.errors import Refusal
from bridge.model.names import fold, nearest, root
from bridge.model.records import GM
from bridge.model.rolls import Modifier
from bridge.model.settings import Settings
from bridge.model.state import State
from bridge.model.state.areas import Area
from bridge.model.state.clock import Clock
from bridge.rules import borrowing

NOWHERE = Area("", target=0, rest=0)


def current(state: State) -> Area:
    return state.areas.get(state.clock.area, NOWHERE)


def blank(name: str, settings: Settings) -> Area:
    return Area(name, settings.wandering_target, settings.rest_check_hours * 3600)


def find(play: Play, name: str) -> Area:
    return lookup.one("area", name, play.state.areas.values(), lambda area: area.name)


def define(play: Play, command: DefineArea) -> None:
    area = play.state.areas.get(fold(command.name)) or blank(command.name, play.settings)
    given = {
        "every": command.every and play.seconds(command.every),
        "rest": command.rest and play.seconds(command.rest),
        "target": command.target,
        "table": command.table and tables.find(play, GM, command.table).name,
        "on_noise": command.on_noise,
        "rounds": command.rounds,
    }
    area = replace(area, **{field: value for field, value in given.items() if value is not None})
    play.change(areas=play.state.areas | {fold(area.name): area})
    _tell(
        play, "notice.area_here" if fold(area.name) == play.state.clock.area else "notice.area_defined", area
    )


def enter(play: Play, command: EnterArea) -> None:
    """A new name makes a quiet area, unless it looks like a slip of the finger."""
    areas = play.state.areas
    if not command.name:
        _move_to(play, "")
        play.note("area", "notice.area_left")
        return
    known = lookup.matching(command.name, areas.values(), lambda area: area.name)
    if not known and (near := _alike(command.name, [area.name for area in areas.values()])):
        raise Refusal("not_found.area_near", name=command.name, names=near)
    area = find(play, command.name) if known else blank(command.name, play.settings)
    play.change(areas=areas | {fold(area.name): area})
    _move_to(play, fold(area.name))
    _tell(play, "notice.area_entered" if known else "notice.area_new", area)


def _alike(typed: str, names: list[str]) -> tuple[str, ...]:
    """Level 3 is no slip for Level 2."""
    numbers = re.findall("[0-9]+", typed)
    names = [name for name in names if re.findall("[0-9]+", name) in ([], numbers) or not numbers]
    within = tuple(name for name in names if f" {root(name)} " in f" {root(typed)} ")
    return within[:3] or nearest(typed, names, cutoff=0.75)


def remove(play: Play, command: RemoveArea) -> None:
    name = find(play, command.name).name
    state, key = play.state, fold(name)
    ties = {scene: area for scene, area in state.tabletop.ties.items() if area != key}
    areas = {other: area for other, area in state.areas.items() if other != key}
    play.change(areas=areas, tabletop=replace(state.tabletop, ties=ties))
    if state.clock.area == key:
        _move_to(play, "")
    play.note("area", "notice.area_removed", area=name)


def make_noise(play: Play, command: MakeNoise) -> None:
    name, value = command.name, command.value
    if value is None:
        named = play.settings.noise
        names = lookup.matching(command.name, named, str) or lookup.matching(command.english, named, str)
        if not names:
            raise Refusal("not_found.noise", name=command.name, names=tuple(named))
        name, value = names[0], named[names[0]]
    noise = borrowing.once_each([*play.state.clock.noise, Modifier(value, name, "noise")])
    play.set_clock(noise=noise)
    area = current(play.state)
    if area.on_noise and value > 0:
        watch = Watch(play, area, play.state.clock)
        watch.check(play.state.clock.now)
        play.set_clock(noise=())
        watch.record("noise")
    else:
        total = sum(each.value for each in noise)
        play.note(
            "noise", "notice.noise_named" if name else "notice.noise", value=value, name=name, total=total
        )


def clear_noise(play: Play, _: ClearNoise) -> None:
    play.set_clock(noise=())
    play.note("noise", "notice.noise_cleared")


def _move_to(play: Play, key: str) -> None:
    """Each area starts its own count toward a check. Noise follows the party through the door."""
    clock = play.state.clock
    if key != clock.area:
        play.change(clock=Clock(clock.now, key, noise=clock.noise))


def _tell(play: Play, key: str, area: Area) -> None:
    play.note(
        "area",
        key,
        area=area.name,
        rules=describe_area(area, chance_per_hour(area, play.state, play.settings)),
    )


HANDLERS: Handlers = {
    DefineArea: define,
    EnterArea: enter,
    RemoveArea: remove,
    MakeNoise: make_noise,
    ClearNoise: clear_noise,
}
