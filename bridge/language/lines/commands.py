"""Reading what follows each verb that is neither a roll nor wraps one."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from bridge.language.lines import areas, durations, modifiers
from bridge.language.lines.rolls import take_faces
from bridge.language.lines.text import (
    QUOTED,
    SIGN,
    count,
    is_word,
    misused,
    name,
    nothing_more,
    number,
    pluck,
    take,
    unmask,
)
from bridge.language.lines.vocabulary import ALL, CLEAR, KINDS, NOISES, NONE, ORDERS, meaning
from bridge.model import commands
from bridge.model.commands import Command, Duration, Who


def who(text: str, verb: str) -> Who:
    return Who(name(text, verb), exact=QUOTED in text)


def _id(text: str, verb: str) -> tuple[str, str]:
    first, _, rest = text.partition(" ")
    if not first:
        raise misused(verb, "bad_line.id")
    return unmask(first), rest


def _only_id(text: str, verb: str) -> str:
    found, rest = _id(text, verb)
    nothing_more(rest, verb)
    return found


def _alone(command: Command, verb: str, text: str) -> Command:
    nothing_more(text, verb)
    return command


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
    return commands.Advance(verb, length, bool(until), found, without)


def _noise(text: str) -> Command:
    if is_word(f"{CLEAR}|{NONE}", text):
        return commands.ClearNoise()
    head, found = modifiers.split(re.sub("^(?=[0-9]+(?: |$))", "+", text), loose=True)
    if len(found) > 1:
        raise misused("noise", "bad_line.one_modifier")
    if found:
        return commands.MakeNoise(f"{unmask(head)} {found[0].reason}".strip(), found[0].value)
    return commands.MakeNoise(name(head, "noise"), english=meaning(unmask(head), NOISES))


def _condition(text: str) -> Command:
    clearing, text = take(CLEAR, text)
    if clearing:
        return _clear(text)
    if not text:
        return commands.Show("status")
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
    return commands.SetCondition(found[0], tuple(traits))


def _clear(text: str) -> Command:
    """Only a line that names nothing, or says "all", clears them all."""
    if is_word(f"|{ALL}", text):
        return commands.ClearCondition()
    named = re.sub(f"^{SIGN}[0-9]+ ", "", text)  # it may be typed as it was set
    return commands.ClearCondition(_some_text(modifiers.condition_name(named), "clear"))


def _answer(verb: str, text: str) -> Command:
    text, entered = take_faces(text) if verb == "answer" else (text, ())
    request, rest = _id(text, verb)
    rest, *absent = re.split("(?i)(?:^| )(?:for|за) ", rest, maxsplit=1)
    own = number(rest) if verb == "answer" and is_word("[0-9]+", rest) else None
    nothing_more("" if own is not None else rest, verb)
    player = who(absent[0], verb) if absent else None
    return commands.Answer(request, own, player, entered, declined=verb == "decline")


def _reveal(verb: str, text: str) -> Command:
    entry, rest = _id(text, verb)
    outcome, rest = take("outcome|итог", rest)
    monsters, rest = (False, rest) if outcome else take("monsters|чудовища?", rest)
    nothing_more(rest, verb)
    return commands.Reveal(entry, outcome, verb == "preview", monsters)


def _rooms(default: str, text: str) -> Command:
    times, _, prefix = text.partition(" ")
    return commands.RollRooms(count(times or "…", "rooms"), name(prefix or default, "rooms"))


def _better(text: str) -> Command:
    table, _, word = text.rpartition(" ")
    order: Any = meaning(word, ORDERS)
    if not order:
        raise misused("better", "bad_line.order")
    return commands.OrderTable(_some_text(table, "better"), order)


def _some_text(text: str, verb: str) -> str:
    if not unmask(text):
        raise misused(verb, "bad_line.name")
    return unmask(text)


def _catch_up(text: str) -> Command:
    skip, rest = take("skip|пропустить", text)
    return _alone(commands.CatchUp(skip), "catchup", rest)


READERS: dict[str, Callable[[str], Command]] = {
    **{verb: partial(_advance, verb) for verb in ("turn", "wait", "rest", "linger", "skip", "round")},
    "undo": lambda text: _alone(commands.Undo(), "undo", take("turn|move|ход", text)[1]),
    "catchup": _catch_up,
    "noise": _noise,
    "area": areas.read,
    "tie": lambda text: commands.Tie("" if is_word(NONE, text) else name(text, "tie")),
    "end": lambda text: commands.EndTimer(_some_text(text, "end")),
    "condition": _condition,
    "clear": lambda text: _clear(take("conditions?|услови[ея]", text)[1]),
    "answer": partial(_answer, "answer"),
    "decline": partial(_answer, "decline"),
    "cancel": lambda text: commands.Cancel(_only_id(text, "cancel")),
    "reveal": partial(_reveal, "reveal"),
    "preview": partial(_reveal, "preview"),
    "strike": lambda text: commands.Strike(_only_id(text, "strike")),
    "rooms": partial(_rooms, "Room"),
    "forget": lambda text: commands.Forget("" if is_word(ALL, text) else _some_text(text, "forget")),
    "open": lambda text: commands.OpenTable(_some_text(text, "open"), open=True),
    "close": lambda text: commands.OpenTable(_some_text(text, "close"), open=False),
    "reset": lambda text: commands.ResetTable(_some_text(text, "reset")),
    "better": _better,
    "invite": lambda text: commands.Invite(who(text, "invite")),
    "revoke": lambda text: commands.Revoke(who(text, "revoke")),
    "status": partial(_alone, commands.Show("status"), "status"),
    "areas": partial(_alone, commands.Show("areas"), "areas"),
    "remembered": partial(_alone, commands.Show("remembered"), "remembered"),
    "tables": lambda text: commands.Show("tables", unmask(text)),
    "log": lambda text: commands.Show("log", unmask(text)),
    "search": lambda text: commands.Show("log", _some_text(text, "search")),
    "help": lambda text: commands.Show("help", unmask(text)),
}
RUSSIAN_READERS = READERS | {"rooms": partial(_rooms, "Комната")}
