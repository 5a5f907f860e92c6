"""Reading a roll with two sides."""

import re
from typing import Any

from bridge.language.lines import targets
from bridge.language.lines.text import misused, pluck
from bridge.model.rolls import Check

RESISTED_BY = re.compile(r"(?i),? \(?(?:resisted (?:by|with)|сопротивление|сопротивляется(?: по)?):? ")
WITHHELD = r"[(\[]?(?:withheld|утаить)[)\]]?[,.]?"
_DIVIDERS = (
    re.compile(r"(?i)(?<![^ 0-9])(?:vs\.?|versus|против)(?![^ 0-9])"),
    re.compile(r"(?i) (?:against|v\.?) "),
    RESISTED_BY,
)


def read(text: str, verb: str) -> dict[str, Any]:
    """The fields of an opposed roll. Modifiers go with the side before them."""
    withheld, text = pluck(WITHHELD, text)
    halves = next((parts for divider in _DIVIDERS if len(parts := divider.split(text)) > 1), [text])
    if len(halves) != 2:
        raise misused(verb, "bad_line.sides")
    if halves[1].count(")") > halves[1].count("("):
        halves[1] = halves[1].replace(")", "", 1)  # "Sleep (resisted by HT 11)"
    first, second = (targets.read(half.strip(), verb) for half in halves)
    if withheld and withheld.start() <= len(halves[0]) + 1:
        first["withheld"], second["withheld"] = True, not ("target" in first and "target" in second)
    elif withheld:
        # A side loses the mark once a player gives its number. With both given, a contest's first is theirs.
        first["withheld"] = not (verb == "contest" and "target" in first and "target" in second)
        second["withheld"] = True
    return {**first, "against": Check(**second)}
