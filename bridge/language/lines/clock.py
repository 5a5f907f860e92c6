"""Reading the verbs on the clock, noise, conditions and rooms."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from bridge.language.lines import areas, durations, modifiers
from bridge.language.lines.text import (
    SIGN,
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
from bridge.language.lines.vocabulary import ALL, CLEAR, KINDS, NOISES, NONE, meaning
from bridge.model.commands import Command, Duration, Show
from bridge.model.commands.areas import ClearCondition, ClearNoise, Forget, MakeNoise, RollRooms, SetCondition
from bridge.model.commands.clock import Advance, CatchUp, EndTimer, Tie, Undo


def _advance(verb: Any, text: str) -> Command:
    until, text = pluck("(?:until|till) (?:an )?encounter|до (?:первой )?(?:встречи|столкновения)", text)
    text, without = modifiers.take_without(text)
    head, found = modifiers.split(text, "time")
    length = None
    # "turn +3" and "wait 1 hour +30 min" are meant for the clock, not for the checks.
    if any(durations.unit_seconds(each.reason) or not (head or each.name) for each in found):
        raise misused(verb, "bad_line.signed_time")
    if verb == "skip" and (until or found or without):
        raise misused(verb, "bad_line.skip")
    if verb in ("turn", "round"):
        noun = durations.TURN if verb == "turn" else durations.ROUND
        times = count(re.sub(f"(?i)^[x×х](?=[0-9])| (?:{noun})$", "", head) or "1", verb)
        length = Duration(turns=times) if verb == "turn" else Duration(times)
    elif head or verb != "rest":
        length = durations.whole(take("for", head)[1], verb)
    return Advance(verb, length, bool(until), found, without)


def _noise(text: str) -> Command:
    if is_word(f"{CLEAR}|{NONE}", text):
        return ClearNoise()
    head, found = modifiers.split(re.sub("^(?=[0-9]+(?: |$))", "+", text), loose=True)
    if len(found) > 1:
        raise misused("noise", "bad_line.one_modifier")
    if found:
        return MakeNoise(f"{unmask(head)} {found[0].reason}".strip(), found[0].value)
    return MakeNoise(name(head, "noise"), english=meaning(unmask(head), NOISES))


def _condition(text: str) -> Command:
    clearing, text = take(CLEAR, text)
    if clearing:
        return _clear(text)
    if not text:
        return Show("status")
    text = re.sub(r"(?i)\(((?:only|только) .*)\)$", r"\1", text)
    text, *only = re.split("(?i)(?<! the) (?:only|только):?(?: (?:for|для):?)?(?: |$)", text, maxsplit=1)
    # The kind may stand before the number: "Will -2 temple".
    head, found = modifiers.split(
        re.sub(rf"(?i)^({'|'.join(KINDS.values())}) ({SIGN}[0-9]+)", r"\2 \1", text)
    )
    if head or len(found) != 1:
        raise misused("condition", "bad_line.one_modifier")
    traits = [
        name(each, "condition") for listed in only for each in re.split("(?i),? (?:and|or|и|или) |,", listed)
    ]
    return SetCondition(found[0], tuple(traits))


def _clear(text: str) -> Command:
    """Only a line that names nothing, or says "all", clears them all."""
    if is_word(f"|{ALL}", text):
        return ClearCondition()
    named = re.sub(f"^{SIGN}[0-9]+ ", "", text)  # it may be typed as it was set
    return ClearCondition(some_text(modifiers.condition_name(named), "clear"))


def _rooms(default: str, text: str) -> Command:
    times, _, prefix = text.partition(" ")
    return RollRooms(count(times or "…", "rooms"), name(prefix or default, "rooms"))


def _catch_up(text: str) -> Command:
    skip, rest = take("skip|пропустить", text)
    return alone(CatchUp(skip), "catchup", rest)


READERS: dict[str, Callable[[str], Command]] = {
    **{verb: partial(_advance, verb) for verb in ("turn", "wait", "rest", "linger", "skip", "round")},
    "undo": lambda text: alone(Undo(), "undo", take("turn|move|ход", text)[1]),
    "catchup": _catch_up,
    "noise": _noise,
    "area": areas.read,
    "tie": lambda text: Tie("" if is_word(NONE, text) else name(text, "tie")),
    "end": lambda text: EndTimer(some_text(text, "end")),
    "condition": _condition,
    "clear": lambda text: _clear(take("conditions?|услови[ея]", text)[1]),
    "rooms": partial(_rooms, "Room"),
    "forget": lambda text: Forget("" if is_word(ALL, text) else some_text(text, "forget")),
    "areas": partial(alone, Show("areas"), "areas"),
    "remembered": partial(alone, Show("remembered"), "remembered"),
}
RUSSIAN_READERS = {"rooms": partial(_rooms, "Комната")}
