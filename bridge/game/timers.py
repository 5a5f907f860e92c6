"""Effects that last: their ends are announced to those who saw their totals."""

from collections.abc import Callable
from operator import attrgetter

from msgspec.structs import replace

from bridge.game import lookup, secrecy
from bridge.game.play import Handlers, Play
from bridge.model import limits
from bridge.model.commands.clock import EndTimer
from bridge.model.errors import Refusal, message
from bridge.model.records import GM, Notice
from bridge.model.results import Result
from bridge.model.rolls import Visibility
from bridge.model.state.clock import Timer


def start(
    play: Play, entry: str, effect: Result, owner: str, shown: Visibility, party: dict[str, str]
) -> None:
    now = play.state.clock.now
    if now + effect.seconds > limits.CLOCK_SECONDS:
        raise Refusal("limit.clock")
    timer = Timer(play.context.new_id(), entry, owner, effect.label, now, now + effect.seconds, shown, party)
    # Timers that a player can't see are counted apart, so that the limit tells nothing of them.
    seen = secrecy.sees_timer(owner, timer)
    alike = [
        each
        for each in play.state.timers.values()
        if each.owner == owner and secrecy.sees_timer(owner, each) == seen
    ]
    if owner != GM and len(alike) >= limits.TIMERS_PER_PLAYER:
        raise Refusal("limit.timers", most=limits.TIMERS_PER_PLAYER)
    put(play, [timer])


def put(play: Play, timers: list[Timer]) -> None:
    """Add these timers, each in place of any with its id."""
    if timers:
        play.change(timers=play.state.timers | {timer.id: timer for timer in timers})


def end_due(play: Play) -> tuple[Timer, ...]:
    now = play.state.clock.now
    due = tuple(
        sorted([timer for timer in play.state.timers.values() if timer.ends <= now], key=attrgetter("ends"))
    )
    for timer in due:
        _end(play, timer, "notice.timer_ended", timer.ends)
    return due


def end_early(play: Play, command: EndTimer) -> None:
    running = play.state.timers.values()
    found = [timer for timer in running if timer.id == command.timer]
    found = found or lookup.matching(command.timer, running, lambda timer: timer.label)
    if not found:
        raise lookup.unknown("timer", command.timer, [timer.label for timer in running])
    if len(found) > 1:
        raise Refusal("conflict.timers", name=command.timer)
    _end(play, found[0], "notice.timer_stopped", play.state.clock.now)


def widen(play: Play, entry: str, shown: Visibility, party: dict[str, str]) -> None:
    """More seats have now seen an effect's total, so they see its timer too."""

    def widened(timer: Timer) -> Timer:
        if timer.visibility == "public":
            return timer
        earlier = timer.party if timer.visibility == "private" else {}
        return replace(timer, visibility=shown, party={} if shown == "public" else earlier | party)

    _change(play, entry, widened)


def show(play: Play, entry: str, shown: Visibility, party: dict[str, str]) -> None:
    """Give an effect's timer exactly this audience."""
    _change(play, entry, lambda timer: replace(timer, visibility=shown, party=party))


def _change(play: Play, entry: str, change: Callable[[Timer], Timer]) -> None:
    # One that has ended may yet come back, by an undo.
    steps = tuple(
        replace(step, ended=tuple(change(timer) if timer.entry == entry else timer for timer in step.ended))
        for step in play.state.steps
    )
    play.change(steps=steps)
    put(play, [change(timer) for timer in play.state.timers.values() if timer.entry == entry])


def void(play: Play, entry: str) -> None:
    """Drop the timers that a struck entry started, so that not even an undo brings them back."""
    steps = tuple(
        replace(step, ended=tuple(timer for timer in step.ended if timer.entry != entry))
        for step in play.state.steps
    )
    play.change(
        timers={key: timer for key, timer in play.state.timers.items() if timer.entry != entry}, steps=steps
    )


def _end(play: Play, timer: Timer, key: str, at: int) -> None:
    play.change(timers={key: each for key, each in play.state.timers.items() if key != timer.id})
    notice = Notice("timer", message(key, label=timer.label or message("kind.effect"), at=at), timer.label)
    party = {seat: name for seat, name in timer.party.items() if secrecy.sees_timer(seat, timer)}
    play.record(notice, "secret" if timer.visibility == "blind" else timer.visibility, party=party)


HANDLERS: Handlers = {EndTimer: end_early}
