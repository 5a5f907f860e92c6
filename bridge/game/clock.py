"""Moving the game's clock, and taking a move back."""

from msgspec.structs import replace

from bridge.game import areas, conditions, entries, secrecy, timers
from bridge.game.play import Handlers, Play
from bridge.game.wandering import Watch, due
from bridge.model import limits
from bridge.model.commands.clock import Advance, Undo
from bridge.model.errors import Refusal
from bridge.model.rolls import Appear, Modifier
from bridge.model.state import State
from bridge.model.state.areas import Area
from bridge.model.state.clock import Clock, Step, Timer
from bridge.rules import appearance, borrowing

_TICK = 60  # a tabletop's reports shorter than this are undone together, up to ten times this


def advance(play: Play, command: Advance) -> None:
    secrecy.visibility(play.seat, "time", play.line)
    roll = Appear(modifiers=command.modifiers, without=command.without)
    borrowing.check_modifiers(roll)
    conditions.check_without(play, roll)
    wanted = play.seconds(command.length) if command.length else play.settings.night_hours * 3600
    before = play.state
    watch, seconds = move(play, command.verb, wanted, roll, command.until_encounter or command.verb == "rest")
    watch.record(command.verb, seconds, wanted - seconds)
    finish(play, before)


def move(
    play: Play, verb: str, seconds: int, roll: Appear | None = None, stop: bool = False
) -> tuple[Watch, int]:
    """Make the checks that fall due, and set the clock. Also returns how much time really passed."""
    clock, area = play.state.clock, areas.current(play.state)
    if clock.now + seconds > limits.CLOCK_SECONDS:
        raise Refusal("limit.clock")
    times = check_times(verb, clock, area, seconds)
    bonus: tuple[Modifier, ...] = ()
    if verb == "linger" and area.every:
        times = times or [seconds] * play.settings.linger_always_checks
        value = appearance.time_bonus(seconds, area.every)
        bonus = (Modifier(value, kind="time"),) if value else ()
    watch = Watch(play, area, clock, roll)
    for count, offset in enumerate(times, 1):
        if watch.check(clock.now + offset, *(bonus if count == len(times) else ())) and stop:
            seconds = offset
            break
    play.change(clock=_later(clock, area, verb, seconds))
    play.set_clock(noise=() if verb == "skip" else watch.noise)
    return watch, seconds


def check_times(verb: str, clock: Clock, area: Area, seconds: int) -> list[int]:
    if verb == "skip":
        return []
    resting = verb == "rest" and area.every
    by_time = due(area.rest, clock.rested, seconds) if resting else due(area.every, clock.walked, seconds)
    by_rounds = due(area.rounds if verb == "round" else 0, clock.fought, seconds)
    if (count := len(by_time) + len(by_rounds)) > limits.CHECKS:
        raise Refusal("limit.checks", count=count, most=limits.CHECKS)
    return sorted([*by_time, *by_rounds])


def _later(clock: Clock, area: Area, verb: str, seconds: int) -> Clock:
    clock = replace(clock, now=clock.now + seconds)
    if verb == "rest":
        return replace(clock, rested=(clock.rested + seconds) % (area.rest or 1))
    if verb == "round":
        clock = replace(clock, fought=(clock.fought + seconds) % (area.rounds or 1))
    return replace(clock, walked=(clock.walked + seconds) % (area.every or 1))


def finish(play: Play, before: State, *, reported: bool = False) -> None:
    """End the timers that have run out, and note how to undo the move."""
    ended = timers.end_due(play)
    now, steps = play.state.clock.now, before.steps
    ticks = reported and now - before.clock.now < _TICK
    step = Step(before.clock, before.held, tuple(record.id for record in play.records), ended, ticks)
    if ticks and steps and steps[-1].ticks and now - steps[-1].clock.now <= 10 * _TICK:
        steps, step = steps[:-1], _joined(steps[-1], step)
    play.change(steps=(*steps, step)[-limits.UNDO_MOVES :])


def undo(play: Play, _: Undo) -> None:
    if not play.state.steps:
        raise Refusal("not_found.move")
    clock, (*steps, step) = play.state.clock, play.state.steps
    # A tabletop's running clock must not come between the GM and the move just made. Players see how
    # far the time goes back, so that can't depend on what the ticks brought.
    if step.ticks and steps and not steps[-1].ticks:
        step = _joined(steps.pop(), step)
    back = step.clock
    # What the GM has done since the move stays done: a new area, more noise, timers started.
    restored = back if back.area == clock.area else replace(clock, now=back.now)
    since = [noise for noise in clock.noise if noise not in back.noise]
    play.change(
        clock=replace(restored, noise=borrowing.once_each([*back.noise, *since])),
        steps=tuple(steps),
        held=step.held,
    )
    timers.put(play, [_started_by(timer, back.now) for timer in (*step.ended, *play.state.timers.values())])
    play.note("undo", "notice.undone", seconds=clock.now - back.now, now=back.now)
    for entry in step.entries:
        if record := play.context.past.find(entry):
            entries.void(play, record)


def _joined(first: Step, then: Step) -> Step:
    return replace(first, entries=first.entries + then.entries, ended=first.ended + then.ended)


def _started_by(timer: Timer, now: int) -> Timer:
    late = timer.started - now
    return replace(timer, started=now, ends=timer.ends - late) if late > 0 else timer


HANDLERS: Handlers = {Advance: advance, Undo: undo}
