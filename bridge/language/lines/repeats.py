"""Reading a repeating timer: ``every 1 hour x6 Poison: Boris check HT -2; damage 1d tox``."""

import re

from bridge.language.lines import durations
from bridge.language.lines.text import unmask
from bridge.model.errors import Refusal

EVERY = "every|each|кажд(?:ый|ые|ую|ое)|раз в"
_CYCLES = (
    r"(?:[x×х] ?(?P<times>[0-9]+)|(?:for |на )?(?P<cycles>[0-9]+) (?:cycles?|times|цикл(?:а|ов)?|раза?))"
)
_DICE = r"(?i)(?<![^ ])[0-9]*[dкдk][0-9]*(?:[-+][0-9]+)?(?: \w+)?"


def refuse_cycles(text: str) -> None:
    """A roll that is meant to repeat must not be rolled once in silence."""
    for found in re.finditer(f"(?<![^ ])(?:{EVERY}) ", text, re.I):
        after = text[found.end() :]
        rest = durations.read(after)[1]
        if rest == after:
            continue
        cycles = re.search(_CYCLES, rest, re.I)
        count = f" x{cycles['times'] or cycles['cycles']}" if cycles else ""
        dice = re.search(_DICE, text[: found.start()])
        interval = after[: len(after) - len(rest)].strip(" ,")
        raise Refusal("bad_line.repeating", every=interval + count, dice=unmask(dice[0]) if dice else "1d")
