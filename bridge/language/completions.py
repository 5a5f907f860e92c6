"""Lines that continue what has been typed. They draw only on frames that the seat gets anyway."""

import re
from collections.abc import Sequence

from bridge.language.lines.text import clean, quote
from bridge.language.lines.vocabulary import ROLL_VERBS, VERBS, VISIBILITIES, take_verb, verb_in
from bridge.language.phrases import noise, phrase
from bridge.model.errors import Lang
from bridge.model.names import fold
from bridge.model.outgoing import Option
from bridge.model.outgoing.state import StateFrame
from bridge.model.outgoing.tables import Tables

_MOST = 12
_BUTTONS = ("answer", "decline", "cancel", "reveal", "preview", "strike")
_PLAYER = r'(?:"[^"]*"|\S+)'
# What may stand before a verb: who sees it, whom it is asked of, or a wish for its odds.
_LEAD = re.compile(rf"(?:(?:{'|'.join(VISIBILITIES)}|odds|шансы|(?:to|для|ask|попросить) {_PLAYER}) )*", re.I)


def complete(text: str, lang: Lang, verbs: Sequence[str], state: StateFrame, tables: Tables) -> list[Option]:
    text = clean(text) + " " * text.endswith(" ")
    found = _LEAD.match(text)
    lead, typed = text[: found.end()] if found else "", text[found.end() if found else 0 :]
    script: Lang = lang if not text.strip() else "en" if text[0].isascii() else "ru"
    verb, rest = take_verb(typed)
    if typed.partition(" ")[0].lower() in ("to", "для") and " " in typed:
        verb, rest = "ask", typed.partition(" ")[2]
    if verb == "condition" and " " in rest and take_verb(rest)[0] == "clear":
        verb, rest = take_verb(rest)
    if verb in verbs and (rest or typed.endswith(" ")):
        options = _arguments(verb, text[: len(text) - len(rest)], rest, lang, state, tables)
        example = Option(lead + phrase(script, f"example.{verb}"), phrase(lang, f"verb.{verb}"))
        return options[:_MOST] or ([] if rest or verb in _BUTTONS else [example])
    offered = [verb for verb in verbs if verb not in _BUTTONS and (not lead or verb in ROLL_VERBS)]
    options = [
        Option(f"{lead}{word} ", phrase(lang, f"verb.{verb}"))
        for verb in offered
        if (word := _spelling(verb, typed, script))
    ]
    if typed:
        words = [word for word in VISIBILITIES if word.startswith(fold(typed))]
        options += [
            Option(f"{lead}{word} ", phrase(lang, f"visibility.{VISIBILITIES[word]}")) for word in words
        ]
    return options[:_MOST]


def _spelling(verb: str, typed: str, script: Lang) -> str:
    words = (verb_in(script, verb), verb, *VERBS[verb].split(", "))
    return next((word for word in words if fold(word).startswith(fold(typed))), "")


def _arguments(
    verb: str, before: str, typed: str, lang: Lang, state: StateFrame, tables: Tables
) -> list[Option]:
    wanted = fold(typed.strip('"«»“” '))
    found = [(name, hint) for name, hint in _names(verb, lang, state, tables) if wanted in fold(name)]
    found.sort(key=lambda pair: not fold(pair[0]).startswith(wanted))
    options = [Option(f"{before}{quote(name)} ", hint) for name, hint in found]
    everyone = "all" if before[0].isascii() else "всех"
    if before.lower().endswith(("ask ", "попросить ")) and everyone.startswith(wanted):
        options.append(Option(f"{before}{everyone} ", ""))
    return options


def _names(verb: str, lang: Lang, state: StateFrame, tables: Tables) -> list[tuple[str, str]]:
    """What a verb may name, each with a hint."""
    if verb in ("table", "open", "close", "better", "reset"):
        return [(table.name, table.dice) for table in tables.tables]
    if not (gm := state.gm):
        return []
    noises = [action.line.partition(" ")[2].strip('"') for action in gm.noises]
    places = [(place.name, place.text) for place in gm.remembered]
    areas = [(area.name, "") for area in gm.areas]
    players = [(seat.name, "") for seat in gm.seats]
    return {
        **dict.fromkeys(("area", "tie"), areas),
        **dict.fromkeys(("ask", "revoke"), players),
        **dict.fromkeys(("door", "valuables", "forget"), places),
        "noise": [(noise(lang, name), "") for name in noises],
        "end": [(timer.label, timer.text) for timer in state.timers if timer.label],
        "clear": [(each.reason, each.text) for each in state.conditions if each.reason],
    }.get(verb, [])
