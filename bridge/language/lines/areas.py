"""Reading the ``area`` verb."""

import re
from typing import Any

from bridge.language.lines import durations
from bridge.language.lines.text import count, is_word, misused, name, number, take, unmask
from bridge.language.lines.vocabulary import NONE, meaning
from bridge.model.commands import Command, DefineArea, Duration, EnterArea, RemoveArea, Show

_OPTIONS = {
    "rest": "rest(?: every)?|(?:отдых|на отдыхе)(?: кажд(?:ый|ые|ую))?",
    "every": "every|кажд(?:ый|ые|ую)|раз в",
    "target": "target|цель",
    "table": "table|таблица",
    "on_noise": "(?:on )?noise|шум|при шуме",
    "rounds": f"(?:rounds|раунды|раундов)(?= (?:[0-9]|{NONE}))",
}
_OPTION = re.compile(" ({})(?![^ ])".format("|".join(_OPTIONS.values())), re.I)


def read(text: str) -> Command:
    if not text:
        return Show("areas")
    if is_word(NONE, text):
        return EnterArea("")
    removing, text = take("remove|delete|удалить|убрать", text)
    if removing:
        return RemoveArea(name(text, "area"))
    named, *options = _OPTION.split(text)
    if not options:
        return EnterArea(name(named, "area"))
    fields: dict[str, Any] = {}
    for word, value in zip(options[::2], options[1::2], strict=True):
        field, parsed = _option(meaning(word, _OPTIONS) or "rounds", value.strip(" ,"))
        if field in fields:
            raise misused("area", "bad_line.extra", text=(word + value)[:60])
        fields[field] = parsed
    return DefineArea(name(named, "area"), **fields)


def _option(field: str, value: str) -> tuple[str, Any]:
    off = is_word(NONE, value)
    if field == "every" and (
        rounds := re.fullmatch(f"([0-9]+ )?(?:combat )?(?:{durations.ROUND})", value, re.I)
    ):
        return "rounds", count((rounds[1] or "1").strip(), "area")
    if field in ("every", "rest"):
        return field, Duration() if off else durations.whole(value, "area")
    if field == "table" and unmask(value):
        return field, "" if off else unmask(value)
    if field == "on_noise" and (off or is_word("|on|yes|да|вкл", value)):
        return field, not off
    if field == "rounds" and off:
        return field, 0
    if field in ("target", "rounds") and is_word("[0-9]+", value):
        return field, number(value)
    raise misused("area", "bad_line.area_option", option=field)
