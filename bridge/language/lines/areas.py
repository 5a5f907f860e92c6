"""Reading the ``area`` verb."""

import re
from typing import Any

from bridge.language.lines import durations
from bridge.language.lines.text import count, is_word, misused, name, number, take, unmask
from bridge.language.lines.vocabulary import NONE, meaning
from bridge.model.commands import Command, Duration, Show
from bridge.model.commands.areas import DefineArea, EnterArea, RemoveArea

_OPTIONS = {
    "rest": "rest(?: every)?|(?:отдых|на отдыхе)(?: кажд(?:ый|ые|ую)| раз в)?",
    "every": "every|кажд(?:ый|ые|ую)|раз в",
    "quiet": "no checks|без проверок",
    "target": "target|цель",
    "table": "table|таблица",
    "on_noise": "(?:on )?noise|шум|при шуме",
    "rounds": f"(?:rounds|раунды|раундов)(?= (?:[0-9]|{NONE}))",
}
_OPTION = re.compile(" ({})(?:[:=]| =|(?![^ ]))".format("|".join(_OPTIONS.values())), re.I)
_ENDS_A_NAME = "rest|target|table|noise|отдых|цель|таблица|шум"  # "Round Table", "Hall of Noise"
_QUIET = {"every": Duration(), "on_noise": False, "rounds": 0}


def read(text: str) -> Command:
    if is_word("|list|список", text):
        return Show("areas")
    if is_word(f"{NONE}|leave|exit|выйти|выход|покинуть", text):
        return EnterArea("")
    removing, text = take("remove|delete|удалить|убрать", text)
    if removing:
        return RemoveArea(name(text, "area"))
    text = take("enter|войти в|войти", text)[1]
    named, *options = _OPTION.split(text)
    if options and is_word(_ENDS_A_NAME, options[0]) and not options[1].strip(" ,"):
        if len(options) > 2:
            raise misused("area", "bad_line.area_option", option=meaning(options[0], _OPTIONS))
        named, options = text, []
    named = named.rstrip(",:")
    # An interval that has lost its "every" must not become part of a new area's name.
    if stray := re.search(rf"(?i) [0-9]+ ?(?:{durations.WORDS})$", named):
        raise misused("area", "bad_line.extra", text=stray[0].strip()[:60])
    if not options:
        return EnterArea(name(named, "area"))
    fields: dict[str, Any] = {}
    for word, value in zip(options[::2], options[1::2], strict=True):
        option, value = meaning(word, _OPTIONS) or "rounds", value.strip(" ,")
        given = _QUIET if option == "quiet" and not value else dict([_option(option, value)])
        if fields.keys() & given.keys():
            raise misused("area", "bad_line.extra", text=f"{word} {value}".strip()[:60])
        fields |= given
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
    if field in ("target", "rounds") and is_word("[0-9]+(?: or less| или меньше)?", value):
        return field, number(value.split()[0])
    if field == "quiet":
        raise misused("area", "bad_line.extra", text=value[:60])
    raise misused("area", "bad_line.area_option", option=field)
