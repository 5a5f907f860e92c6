"""Reading modifiers, and the conditions that a roll goes without."""

import re

from bridge.language.lines.text import QUOTED, SIGN, number, unmask
from bridge.language.lines.vocabulary import KINDS
from bridge.model.errors import Refusal
from bridge.model.rolls import Modifier

_KIND = "(?:(?:to|к|за|на) )?(?:{})(?![^ ,:])".format("|".join(f"(?P<{k}>{v})" for k, v in KINDS.items()))
_OPENS_WITH_KIND = re.compile(_KIND, re.I)
_WITH_KIND = re.compile(rf" {SIGN} ?[0-9]+ {_KIND}", re.I)
_TIGHT = re.compile(rf"(?<![^ ])({SIGN}[0-9]+)")
_LOOSE = re.compile(rf"(?<![^ ])({SIGN} ?[0-9]+)")
_WITHOUT = re.compile(rf"(?<![^ ])(?:{SIGN}[0-9]+ (?:without|без) (?!{QUOTED})|(without|без) )", re.I)


def split(text: str, *, loose: bool = False) -> tuple[str, tuple[Modifier, ...]]:
    """What stands before the modifiers, and the modifiers. A loose sign may have a space after it."""
    head, *parts = (_LOOSE if loose else _TIGHT).split(text)
    return head.strip(), tuple(map(_modifier, parts[::2], parts[1::2]))


def before_modifiers(text: str) -> tuple[str, str]:
    """The text up to its first modifier, and from there on."""
    return _cut(_TIGHT, text)


def before_kind(text: str) -> tuple[str, str]:
    """A signed number before a kind word is a modifier, even where dice would take it in."""
    return _cut(_WITH_KIND, text)


def take_without(text: str) -> tuple[str, tuple[str, ...]]:
    """Straight after a modifier's number, "without" is its reason: ``-2 without light``."""
    for found in _WITHOUT.finditer(text):
        if found[1]:
            listed, rest = before_modifiers(text[found.end() :])
            rest, more = take_without(f"{text[: found.start()]}{rest}".strip())
            return rest, (*names(re.sub(r"(?i) (?:without|без) ", ",", listed)), *more)
    return text, ()


def names(listed: str) -> tuple[str, ...]:
    return tuple(filter(None, map(unmask, listed.split(","))))


def _cut(pattern: re.Pattern[str], text: str) -> tuple[str, str]:
    found = pattern.search(text)
    return (text[: found.start()].strip(), text[found.start() :]) if found else (text, "")


def _modifier(digits: str, words: str) -> Modifier:
    if words[:1] not in ("", " ", ",") or re.match(",[0-9]", words):
        raise Refusal("bad_line.modifier", text=digits + words.split(" ")[0][:30])
    words = words.strip(" ,")
    found = _OPENS_WITH_KIND.match(words)
    if not found:
        return Modifier(number(digits), unmask(words))
    kind = next(kind for kind in KINDS if found[kind])
    return Modifier(number(digits), unmask(words[found.end() :].lstrip(" ,:")), kind)
