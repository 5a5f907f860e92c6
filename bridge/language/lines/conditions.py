"""Reading the ``condition`` and ``clear`` verbs."""

import re
from collections.abc import Iterator

from bridge.language.lines import durations, modifiers
from bridge.language.lines.text import SIGN, is_word, misused, name, some_text, take, unmask
from bridge.language.lines.vocabulary import ALL, CLEAR, KINDS
from bridge.model.commands import Command, Show
from bridge.model.commands.areas import ClearCondition, Scope, SetCondition

_IN, _ON = "in|в|во", "on|на"
_PARTY = "party|everyone|отряд[ае]?|весь отряд|всех"
_ONLY = "(?i)(?<! the) (?:only|только):?(?: (?:for|для):?)?(?: |$)"
_NAME_WORDS = 8  # of a name that is not in quotes
_SCOPES = 8  # places in one line where such a name may begin


def read(text: str) -> Command:
    clearing, text = take(CLEAR, text)
    if clearing:
        return read_clear(text)
    if not text:
        return Show("status")
    lasts, text = durations.take_lasting(text, "condition")
    text = re.sub(r"(?i)\(((?:only|только) .*)\)$", r"\1", text)
    text, *only = re.split(_ONLY, text, maxsplit=1)
    # The kind may stand before the number: "Will -2 temple".
    text = re.sub(rf"(?i)^({'|'.join(KINDS.values())}) ({SIGN}[0-9]+)", r"\2 \1", text)
    head, found = modifiers.split(text)
    if head or len(found) != 1:
        raise misused("condition", "bad_line.one_modifier")
    traits = [each for listed in only for each in re.split("(?i),? (?:and|or|и|или) |,", listed)]
    scopes = [
        *_scopes(text, found[0].reason),
        *(scope for each in traits for scope in _scopes(each, unmask(each))),
    ]
    return SetCondition(found[0], tuple(name(each, "condition") for each in traits), tuple(scopes), lasts)


def read_clear(text: str) -> Command:
    """Only a line that names nothing, or says "all", clears them all."""
    if is_word(f"|{ALL}", text):
        return ClearCondition()
    text = re.sub(f"^{SIGN}[0-9]+ ", "", text)  # it may be typed as it was set
    named = some_text(modifiers.condition_name(text), "clear")
    return ClearCondition(named, tuple(_scopes(text, named)))


def _scopes(text: str, reason: str) -> Iterator[Scope]:
    """A name runs to the end, or to the next such word. Where it opens the reason, it may stop anywhere."""
    words = text.split()
    marks = [index for index, word in enumerate(words) if is_word(f"{_IN}|{_ON}", word)][:_SCOPES]
    for start in marks:
        opens = unmask(" ".join(words[start:])) == reason
        for end in range(min(len(words), start + 1 + _NAME_WORDS), start + 1, -1):
            whole, typed = unmask(" ".join(words[start:end])), " ".join(words[start + 1 : end]).rstrip(",:")
            if not (opens or end == len(words) or end in marks) or f" {whole} " not in f" {reason} ":
                continue
            for each in dict.fromkeys((typed, take("the|зоне", typed)[1])):
                if is_word(_IN, words[start]) and unmask(each):
                    yield Scope("in", unmask(each), whole)
                elif unmask(each):
                    yield Scope("on", "" if is_word(_PARTY, each) else unmask(each), whole)
