"""Reading the verbs on the clock, timers, noise and rooms."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from bridge.language.lines import areas, conditions, daytime, durations, modifiers, repeats
from bridge.language.lines.text import (
    alone,
    count,
    is_word,
    misused,
    name,
    pluck,
    some_text,
    take,
    unmask,
)
from bridge.language.lines.vocabulary import ALL, CLEAR, NOISES, NONE, meaning, take_verb
from bridge.model.commands import Command, Duration, Show
from bridge.model.commands.areas import ClearNoise, Forget, MakeNoise, RollRooms
from bridge.model.commands.clock import Advance, CatchUp, EndTimer, Renew, Resume, Tie, Undo

_ID = "[A-Za-z0-9]{16}"
_EVENT = "(?:until|till) (?:an |any |the next )?event|до (?:первого )?события"
_ENCOUNTER = "(?:until|till) (?:an )?encounter|до (?:первой )?(?:встречи|столкновения)"


def _advance(verb: Any, text: str) -> Command:
    event, text = pluck(_EVENT, text)
    until, text = pluck(_ENCOUNTER, text)
    text, without = modifiers.take_without(text)
    head, found = modifiers.split(text, "time")
    length = till = None
    # "turn +3" and "wait 1 hour +30 min" are meant for the clock, not for the checks.
    if any(durations.unit_seconds(each.reason) or not (head or each.name) for each in found):
        raise misused(verb, "bad_line.signed_time")
    if verb == "skip" and (until or found or without):
        raise misused(verb, "bad_line.skip")
    to_time, time = take("until|till|to|до", head)
    if verb in ("turn", "round"):
        noun = durations.TURN if verb == "turn" else durations.ROUND
        times = count(re.sub(f"(?i)^[x×х](?=[0-9])| (?:{noun})$", "", head) or "1", verb)
        length = Duration(turns=times) if verb == "turn" else Duration(times)
    elif to_time:
        till = daytime.time_of_day(time, verb)
    elif head or verb != "rest":
        length = durations.whole(take("for", head)[1], verb)
    return Advance(verb, length, bool(until), found, without, bool(event), till)


def _resume(text: str) -> Command:
    event, text = pluck(_EVENT, text)
    until, text = pluck(_ENCOUNTER, text)
    which = "wait" if is_word("ожидание", text) else take_verb(text)[0] or text
    if " " in text or not (take_verb(which)[0] or is_word(f"|{_ID}", which)):
        raise misused("resume", "bad_line.extra", text=text[:60])
    return Resume(which, "event" if event else "encounter" if until else "")


def _undo(text: str) -> Command:
    return Undo(text) if is_word(_ID, text) else alone(Undo(), "undo", take("turn|move|ход", text)[1])


def _repeat(text: str) -> Command:
    from bridge.language.lines import parse_line

    return repeats.read(parse_line, text)


def _noise(text: str) -> Command:
    if is_word(f"{CLEAR}|{NONE}", text):
        return ClearNoise()
    head, found = modifiers.split(re.sub("^(?=[0-9]+(?: |$))", "+", text), loose=True)
    if len(found) > 1:
        raise misused("noise", "bad_line.one_modifier")
    if found:
        return MakeNoise(f"{unmask(head)} {found[0].reason}".strip(), found[0].value)
    return MakeNoise(name(head, "noise"), english=meaning(unmask(head), NOISES))


def _rooms(default: str, text: str) -> Command:
    times, _, prefix = text.partition(" ")
    return RollRooms(count(times or "…", "rooms"), name(prefix or default, "rooms"))


def _catch_up(text: str) -> Command:
    skip, rest = take("skip|пропустить", text)
    return alone(CatchUp(skip), "catchup", rest)


READERS: dict[str, Callable[[str], Command]] = {
    **{verb: partial(_advance, verb) for verb in ("turn", "wait", "rest", "linger", "skip", "round")},
    "resume": _resume,
    "undo": _undo,
    "clock": daytime.read_clock,
    "watch": daytime.read_watches,
    "every": _repeat,
    "renew": lambda text: Renew(some_text(text, "renew")),
    "catchup": _catch_up,
    "noise": _noise,
    "area": areas.read,
    "tie": lambda text: Tie("" if is_word(NONE, text) else name(text, "tie")),
    "end": lambda text: EndTimer(some_text(text, "end")),
    "condition": conditions.read,
    "clear": lambda text: conditions.read_clear(take("conditions?|услови[ея]", text)[1]),
    "rooms": partial(_rooms, "Room"),
    "forget": lambda text: Forget("" if is_word(ALL, text) else some_text(text, "forget")),
    "areas": partial(alone, Show("areas"), "areas"),
    "remembered": lambda text: Show("remembered", unmask(text)),
}
RUSSIAN_READERS = {"rooms": partial(_rooms, "Комната")}
