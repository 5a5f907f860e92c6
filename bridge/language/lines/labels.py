"""The free text of a roll. Whatever in it looks meant to count is refused, unless it is in quotes."""

import re

from bridge.language.lines.text import DASH, SIGN, unmask
from bridge.model.errors import Refusal
from bridge.model.rolls import TARGETED

_PLUS = r"\S*\+[0-9]\S*|(?:plus|minus|плюс|минус) [0-9]+"
_TIMES = r"[x×х*/] ?[0-9]+"
_DICE = (
    rf"(?:{SIGN}|\$|\S*/)?(?:[0-9]+[dкдk][0-9]*|[dкд](?:[468]|1[02]|20|100|%))(?:(?:{SIGN}|[x×х*])[0-9]+)*"
)
# Past 10, a number after a dash is a name's: AK-47.
_PENALTY = rf"\S*[^ 0-9]{DASH}(?:[1-9]|10)"


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^ ])(?:{'|'.join(patterns)})(?=[.,;)]?(?: |$))", re.I)


_OF_A_SKILL = _any(_PLUS, _PENALTY, _TIMES)
_OF_A_FORMULA = _any(_PLUS, _TIMES, _DICE)
_STRAYS = {
    **dict.fromkeys((*TARGETED, "reaction"), _OF_A_SKILL),
    **dict.fromkeys(("dice", "damage", "effect", "valuables"), _OF_A_FORMULA),
    **dict.fromkeys(("appear", "time"), _any(_PLUS, _PENALTY)),
}


def stray_in(text: str, verb: str) -> str:
    return found[0][:60] if verb in _STRAYS and (found := _STRAYS[verb].search(text)) else ""


def read(text: str, verb: str) -> str:
    """A label, or a modifier's reason."""
    if stray := stray_in(text, verb):
        raise Refusal("bad_line.stray", text=stray)
    return unmask(text.strip(" ,;:"))
