"""Reading a repeating timer: ``every 1 hour x6 Poison: Boris check HT -2; damage 1d tox``."""

import re
from collections.abc import Callable

from bridge.language.lines import durations
from bridge.language.lines.text import QUOTED, count, misused, name, pluck, quote, unmask
from bridge.model import limits
from bridge.model.commands import Command, Duration, Line
from bridge.model.commands.areas import SetCondition
from bridge.model.commands.clock import Repeat
from bridge.model.commands.requests import Ask
from bridge.model.errors import Refusal
from bridge.model.rolls import Control
from bridge.model.state.clock import TimerLine

_EVERY = "every|each|кажд(?:ый|ые|ую|ое)|раз в"
_CYCLES = r"[x×х] ?(?P<times>[0-9]+)|(?:for |на )?(?P<cycles>[0-9]+) (?:cycles?|times|цикл(?:а|ов)?|раза?)"
_DICE = r"(?i)(?<![^ ])[0-9]*[dкдk][0-9]*(?:[-+][0-9]+)?(?: \w+)?"


def read(parse_line: Callable[[str], Line], text: str) -> Command:
    head, _, tail = text.partition(":")
    every, rest = durations.read(head.strip())
    if every == Duration() or durations.is_rolled(head):
        raise misused("every", "bad_line.duration", text=head[:60] or "…")
    found, rest = pluck(f"(?:{_CYCLES}),?", rest)
    cycles = count(found["times"] or found["cycles"], "every") if found else 0
    lasting, label = (None, rest) if found else durations.take_lasting(rest, "every")
    lines = [each.strip() for each in tail.split(";") if each.strip()]
    if len(lines) > limits.TIMER_LINES:
        raise Refusal("limit.timer_lines", most=limits.TIMER_LINES)
    label = name(label.strip(" ,"), "every")
    return Repeat(label, every, cycles, tuple(_checked(parse_line, each) for each in lines), lasting)


def _checked(parse_line: Callable[[str], Line], masked: str) -> TimerLine:
    """A slip in a line is better found now than in the middle of a fight."""
    text = re.sub(f"{QUOTED}[\udc00-\udcff]*", lambda piece: quote(unmask(piece[0])), masked)
    if ":" in masked and re.search(f"(?i)(?<![^ ])(?:{_EVERY}) ", masked):
        raise Refusal("bad_line.nested_timer")
    try:
        line = parse_line(text)
    except Refusal as refusal:
        raise Refusal("bad_line.timer_line", line=text[:60], cause=refusal.message) from None
    player = line.order.who if isinstance(line.order, Ask) else line.to
    if player:
        return TimerLine(text, "private", (player.name,))
    order = line.order
    if isinstance(order, Control) and order.who and line.visibility != "public":  # it asks their players
        names = (order.who,) if isinstance(order.who, str) else tuple(each.name for each in order.who)
        return TimerLine(text, "private", names)
    told = (
        isinstance(order, SetCondition) and order.modifier.kind in ("will", "success") and not line.visibility
    )
    shown = line.visibility == "public" or isinstance(order, Ask) or line.outcome_alone or told
    return TimerLine(text, "public" if shown else None)


def refuse_cycles(text: str) -> None:
    """A roll that is meant to repeat must not be rolled once in silence."""
    for found in re.finditer(f"(?<![^ ])(?:{_EVERY}) ", text, re.I):
        after = text[found.end() :]
        rest = durations.read(after)[1]
        if rest == after:
            continue
        cycles = re.search(_CYCLES, rest, re.I)
        times = f" x{cycles['times'] or cycles['cycles']}" if cycles else ""
        dice = re.search(_DICE, text[: found.start()])
        interval = after[: len(after) - len(rest)].strip(" ,")
        raise Refusal("bad_line.repeating", every=interval + times, dice=unmask(dice[0]) if dice else "1d")
