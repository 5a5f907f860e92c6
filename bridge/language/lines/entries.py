"""Reading the verbs on seats, requests and entries."""

import re
from collections.abc import Callable
from functools import partial

from bridge.language.lines.rolls import take_faces
from bridge.language.lines.text import (
    QUOTED,
    is_word,
    misused,
    name,
    nothing_more,
    number,
    some_text,
    take,
    unmask,
)
from bridge.language.lines.vocabulary import ALL, meaning
from bridge.model.commands import Command, Show, Who
from bridge.model.commands.entries import Hide, Note, Reveal, Strike
from bridge.model.commands.requests import Answer, Ask, Cancel
from bridge.model.commands.seats import Invite, Readmit, Revoke
from bridge.model.rolls import AnyRoll

_WAYS = {"outcome": "outcome|итог", "monsters": "monsters|чудовища?", "own": "own|сво[её]"}
_IN_QUOTES = f"[\udc00-{QUOTED}]+"


def who(text: str, verb: str) -> Who:
    return Who(name(text, verb), exact=QUOTED in text)


def asked(text: str, roll: AnyRoll) -> Ask:
    """Whom a request is for. Only the game knows whether "Tom and Jerry" is one name or two."""
    if is_word(ALL, text):
        return Ask(None, roll)
    names = [each for each in re.split("(?i),? (?:and|и|&) | ?, ?", text) if each]
    several = tuple(who(each, "ask") for each in names) if len(names) > 1 else ()
    whole = Who(unmask(text), exact=QUOTED in text) if several else who(text, "ask")
    return Ask(whole, roll, several, is_word("(?:the )?party|отряда?", text))


def _id(text: str, verb: str) -> tuple[str, str]:
    first, _, rest = text.partition(" ")
    if not first:
        raise misused(verb, "bad_line.id")
    return unmask(first), rest


def _only_id(text: str, verb: str) -> str:
    found, rest = _id(text, verb)
    nothing_more(rest, verb)
    return found


def _answer(verb: str, text: str) -> Command:
    """``ID [NUMBER] [for PLAYER] [as CHARACTER]``. After a name in quotes, the number may come last."""
    text, entered = take_faces(text) if verb == "answer" else (text, ())
    request, rest = _id(text, verb)
    rest = re.sub(f"^(?![0-9])(.*{_IN_QUOTES}) ([0-9]+)$", r"\2 \1", rest)
    rest, *character = re.split(f"(?i)(?:^| )(?:as|как) (?={QUOTED}|[^ ]+$)", rest, maxsplit=1)
    rest, *absent = re.split("(?i)(?:^| )(?:for|за) ", rest, maxsplit=1)
    lacking, rest = take("none|нет", rest) if verb == "decline" else (False, rest)
    own = number(rest) if verb == "answer" and is_word("[0-9]+", rest) else None
    nothing_more("" if own is not None else rest, verb)
    player, whose = (who(found[0], verb) if found else None for found in (absent, character))
    return Answer(request, own, player, entered, verb == "decline", lacking, whose)


def _reveal(verb: str, text: str) -> Command:
    entry, rest = _id(text, verb)
    way = meaning(rest, _WAYS)
    nothing_more("" if way else rest, verb)
    return Reveal(entry, way == "outcome", verb == "preview", way == "monsters", way == "own")


def _strike(text: str) -> Command:
    entry, rest = _id(text, "strike")
    answers_too, rest = take(ALL, rest)
    nothing_more(rest, "strike")
    return Strike(entry, answers_too)


def _note(text: str) -> Command:
    """Quotes around the whole note only protect it. Any others are part of it."""
    if re.fullmatch(_IN_QUOTES, text):
        return Note(some_text(text, "note"), quoted=True)
    if not text:
        raise misused("note", "bad_line.note")
    marks = "«{}»" if re.search("[а-яА-Я]", unmask(text)) else "“{}”"
    return Note(re.sub(_IN_QUOTES, lambda masked: marks.format(unmask(masked[0])), text))


READERS: dict[str, Callable[[str], Command]] = {
    "answer": partial(_answer, "answer"),
    "decline": partial(_answer, "decline"),
    "cancel": lambda text: Cancel(_only_id(text, "cancel")),
    "reveal": partial(_reveal, "reveal"),
    "preview": partial(_reveal, "preview"),
    "strike": _strike,
    "hide": lambda text: Hide(_only_id(text, "hide")),
    "note": _note,
    "readmit": lambda text: Readmit(who(text, "readmit")),
    "invite": lambda text: Invite(who(text, "invite")),
    "revoke": lambda text: Revoke(who(text, "revoke")),
    "log": lambda text: Show("log", unmask(text)),
    "search": lambda text: Show("log", some_text(text, "search")),
}
