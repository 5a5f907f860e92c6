"""Noise, which counts for the next check in the area where it was made."""

from bridge.game import areas, lookup, schedule, undoing
from bridge.game.play import Handlers, Play
from bridge.game.wandering import Checks
from bridge.model.commands.areas import ClearNoise, MakeNoise
from bridge.model.errors import Refusal
from bridge.model.rolls import Modifier
from bridge.rules import borrowing


def make(play: Play, command: MakeNoise) -> None:
    name, value, before = command.name, command.value, play.state
    if value is None:
        named = play.settings.noise
        names = lookup.matching(command.name, named, str) or lookup.matching(command.english, named, str)
        if not names:
            raise Refusal("not_found.noise", name=command.name, names=tuple(named))
        name, value = names[0], named[names[0]]
    noise = borrowing.once_each([*before.clock.noise, Modifier(value, name, "noise")])
    play.set_clock(noise=noise)
    if value > 0 and schedule.rules_at(areas.current(before), before.day, before.clock.now).on_noise:
        checks = Checks(play, "noise", play.state.clock)
        checks.check(before.clock.now)
        play.set_clock(noise=())
        checks.record()
        undoing.note_step(play, before, "noise")
    else:
        total = sum(each.value for each in noise)
        play.note(
            "noise", "notice.noise_named" if name else "notice.noise", value=value, name=name, total=total
        )


def clear(play: Play, _: ClearNoise) -> None:
    areas.lapse_noise(play)
    play.note("noise", "notice.noise_cleared")


HANDLERS: Handlers = {MakeNoise: make, ClearNoise: clear}
