"""Comparing names as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

_ENDING = re.compile(r"(?<=[а-я]{2})(?:[ое]го|[ое]му|[аеиоыя]ми?|[аеийоуыьэюя]{1,2})\b")


def fold(name: str) -> str:
    """The form in which names are compared: case, spacing and the dots of "ё" don't count."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().replace("ё", "е").split())


def nearest(typed: str, names: Iterable[str], cutoff: float = 0.6) -> tuple[str, ...]:
    """Up to three of the names that the user may have meant, best first."""
    known = {fold(name): name for name in names}
    wanted = fold(typed)[:100]
    close = difflib.get_close_matches(wanted, known, n=3, cutoff=cutoff)
    containing = [name for name in known if wanted in name and name not in close]
    return tuple(known[name] for name in (close + containing)[:3])


def stem(name: str) -> str:
    """The name without its Russian case endings, so that "Анну" meets "Анна"."""
    return _ENDING.sub("", fold(name))


def root(name: str) -> str:
    """A word such as "храм" seems to have an ending of its own, so "храма" must lose two to meet it."""
    return stem(stem(name))
