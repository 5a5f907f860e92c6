"""Reading times of day, and the ``clock`` and ``watch`` verbs."""

import re

from bridge.language.lines.entries import who
from bridge.language.lines.text import count, is_word, misused, pluck, take
from bridge.language.lines.vocabulary import CLEAR, NONE
from bridge.model.commands import Command, Show
from bridge.model.commands.clock import SetClock, SetWatches, TimeOfDay

_DAWN = "dawn|sunrise|daybreak|morning|рассвета?|восхода?|утр[оа]"
_DUSK = "dusk|sunset|nightfall|evening|night|заката?|сумер(?:ки|ек)|вечера?|ноч[ьи]|темноты"
_NOON = "noon|midday|полдень|полудня"
_MIDNIGHT = "midnight|полночь|полуночи"
_HOUR = (
    r"(?P<hour>[0-9]{1,2})(?:[:.](?P<minute>[0-9]{2}))?(?: (?:o'clock|час(?:а|ов)?))?"
    r"(?: ?(?:(?P<am>a\.?m\.?|утра)|(?P<pm>p\.?m\.?|дня|вечера)|(?P<night>ночи)))?"
)
TIME = "|".join([re.sub(r"\?P<\w+>", "?:", _HOUR), _DAWN, _DUSK, _NOON, _MIDNIGHT])


def time_of_day(text: str, verb: str) -> TimeOfDay:
    if is_word(_DAWN, text):
        return "dawn"
    return "dusk" if is_word(_DUSK, text) else _seconds(text, verb)


def _seconds(text: str, verb: str) -> int:
    if is_word(f"{_NOON}|{_MIDNIGHT}", text):
        return 12 * 3600 * is_word(_NOON, text)
    found = re.fullmatch(_HOUR, text, re.I)
    hour, minute = (int(found["hour"]), int(found["minute"] or 0)) if found else (99, 0)
    if not found or minute > 59 or (hour, minute) > (24, 0) or (found["am"] and hour > 12):
        raise misused(verb, "bad_line.time_of_day", text=text[:30] or "…")
    if hour <= 12 and (found["am"] or found["pm"] or found["night"]):
        hour = hour % 12 + 12 * bool(found["pm"] or (found["night"] and 9 <= hour < 12))
    return (hour % 24 * 60 + minute) * 60


def read_clock(text: str) -> Command:
    if not text:
        return Show("status")
    text = take("set(?: to)?", text.replace(",", ""))[1]
    day, text = pluck("(?:day|день) ([0-9]+)", text)
    edges = []
    for words in (_DAWN, _DUSK):
        found, text = pluck(f"(?:{words})(?: at| в)? (?=[0-9])({TIME})", text)
        edges.append(found and _seconds(found[1], "clock"))
    time = time_of_day(text, "clock") if text else None
    return SetClock(time, day and count(day[1], "clock"), *edges)


def read_watches(text: str) -> Command:
    """Commas part the watches, and "+" joins those who share one."""
    if is_word(f"{NONE}|{CLEAR}", text):
        return SetWatches(())
    watches = re.split("(?i)[,;](?: then| потом| затем)? ?| (?:then|потом|затем) ", take("order", text)[1])
    return SetWatches(
        tuple(
            tuple(who(each, "watch") for each in re.split(r"(?i) ?\+ ?| (?:and|и) ", watch))
            for watch in watches
        )
    )
