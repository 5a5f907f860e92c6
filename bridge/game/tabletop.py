"""What a tabletop reports: its world's time, combat rounds, and the active scene."""

from typing import Any

from msgspec.structs import replace

from bridge.game import areas, clock
from bridge.game.play import Handlers, Play
from bridge.game.wandering import Watch, due
from bridge.model import limits
from bridge.model.commands.areas import EnterArea
from bridge.model.commands.clock import CatchUp, ReportRound, ReportScene, ReportTime, Tie
from bridge.model.errors import Refusal
from bridge.model.names import fold
from bridge.model.state import State
from bridge.model.state.clock import TimeJump, World

_COMBATS = 20  # whose highest round is remembered


def time_to_set(state: State, world: str) -> int | None:
    """The time that a world should be set to, if a move made here has left it behind or ahead."""
    known = state.tabletop.worlds.get(world)
    return state.clock.now + known.offset if known and state.clock.now + known.offset != known.seen else None


def time(play: Play, report: ReportTime) -> None:
    worlds = play.state.tabletop.worlds
    known = worlds.get(report.world)
    owed = time_to_set(play.state, report.world)
    if known and owed is not None and report.first and (report.time < owed or report.time == known.seen):
        return  # the world has yet to hear of a move made here while it was away
    ahead = report.time - (play.state.clock.now + known.offset) if known else 0
    if 0 < ahead <= limits.CLOCK_SECONDS - play.state.clock.now:
        _follow(play, ahead)
    _set(play, worlds=worlds | {report.world: World(report.time - play.state.clock.now, report.time)})


def _follow(play: Play, seconds: int) -> None:
    before = play.state
    area = areas.current(before)
    count = len(due(area.every, before.clock.walked, seconds))
    held = count > limits.UNASKED_CHECKS
    watch, _ = clock.move(play, "skip" if held else "wait", seconds)
    if held:
        play.change(held=(*before.held, TimeJump(before.clock, seconds, count)))
        play.note("catchup", "notice.held", seconds=seconds, n=count)
    elif watch.checks:
        watch.record("report", seconds)
    clock.finish(play, before, reported=True)


def catch_up(play: Play, command: CatchUp) -> None:
    held = play.state.held
    count = sum(jump.checks for jump in held)
    if not held:
        raise Refusal("not_found.held")
    play.change(held=(), steps=tuple(replace(step, held=()) for step in play.state.steps))
    if command.skip:
        play.note("catchup", "notice.held_dropped", n=count)
        return
    if count > limits.CHECKS:
        raise Refusal("limit.held", count=count, most=limits.CHECKS)
    for jump in held:
        area = play.state.areas.get(jump.clock.area, areas.NOWHERE)
        watch = Watch(play, area, jump.clock)
        for offset in clock.check_times("wait", jump.clock, area, jump.seconds):
            watch.check(jump.clock.now + offset)
        watch.record("report", jump.seconds)
        # Undoing the jump must take these checks with it.
        steps = [
            replace(step, entries=(*step.entries, watch.entry)) if step.clock == jump.clock else step
            for step in play.state.steps
        ]
        play.change(steps=tuple(steps))


def combat_round(play: Play, report: ReportRound) -> None:
    """Rounds count as they end. The world's time moves the clock, so these don't."""
    rounds = play.state.tabletop.rounds
    reached = rounds.get(report.combat)
    if reached is not None and report.round <= reached:
        return
    _set(play, rounds=dict([*(rounds | {report.combat: report.round}).items()][-_COMBATS:]))
    passed = report.round - max(reached, 1) if reached is not None else min(report.round - 1, 1)
    now, area = play.state.clock, areas.current(play.state)
    if passed <= 0 or not area.rounds:
        return
    watch = Watch(play, area, now)
    for _ in due(area.rounds, now.fought, passed)[: limits.UNASKED_CHECKS]:
        watch.check(now.now)
    play.set_clock(fought=(now.fought + passed) % area.rounds, noise=watch.noise)
    if watch.checks:
        watch.record("round")


def scene(play: Play, report: ReportScene) -> None:
    tabletop = play.state.tabletop
    _set(play, scene=report.id, scene_name=report.name)
    area = tabletop.ties.get(report.id)
    if report.id != tabletop.scene and area and area != play.state.clock.area:
        areas.enter(play, EnterArea(area))


def tie(play: Play, command: Tie) -> None:
    tabletop = play.state.tabletop
    if not tabletop.scene:
        raise Refusal("not_found.scene")
    ties = {scene: area for scene, area in tabletop.ties.items() if scene != tabletop.scene}
    if not command.area:
        _set(play, ties=ties)
        play.note("tie", "notice.untied", scene=tabletop.scene_name)
        return
    name = areas.find(play, command.area).name
    _set(play, ties=ties | {tabletop.scene: fold(name)})
    play.note("tie", "notice.tied", scene=tabletop.scene_name, area=name)
    if fold(name) != play.state.clock.area:
        areas.enter(play, EnterArea(name))


def _set(play: Play, **fields: Any) -> None:
    tabletop = replace(play.state.tabletop, **fields)
    if tabletop != play.state.tabletop:
        play.change(tabletop=tabletop)


HANDLERS: Handlers = {
    Tie: tie,
    CatchUp: catch_up,
    ReportTime: time,
    ReportRound: combat_round,
    ReportScene: scene,
}
