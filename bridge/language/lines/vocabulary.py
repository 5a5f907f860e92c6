"""The words of a line, in both languages. The first of each language is the one that we write."""

import re

from bridge.language import wording
from bridge.language.wording import rolls
from bridge.model.errors import Lang
from bridge.model.names import fold
from bridge.model.rolls import ModifierKind, Visibility

ROLL_VERBS = tuple(verb for verb in rolls.VERBS if verb != "odds")
VERBS = {word: wording.VERBS[word].spellings for word in (*ROLL_VERBS, *wording.VERBS)}
SPELLINGS = {word: verb for verb, others in VERBS.items() for word in (verb, *others.split(", "))}

RUSSIAN_VISIBILITIES: dict[Visibility, str] = {
    "public": "открыто",
    "private": "лично",
    "blind": "вслепую",
    "secret": "тайно",
}
VISIBILITIES = {word: key for key, russian in RUSSIAN_VISIBILITIES.items() for word in (key, russian)}

KINDS: dict[ModifierKind, str] = {
    "success": "success|успех(?:[ауе]|ом)?",
    "will": "will|вол(?:[яеию]|ей)",
    "time": "time|(?:потраченное )?время|времен(?:и|ем)",
    "noise": "noise|шум(?:[ауе]|ом)?|громкост(?:[ьи]|ью)",
    "reaction": "reaction|реакци(?:[яию]|ей)",
    "favor": "favou?r|удач(?:[аеиу]|ей)",
}
DAMAGE_TYPES = {
    "cr": r"cr|crushing|дроб(?:ящ\w+)?",
    "cut": r"cut|cutting|реж(?:ущ\w+)?",
    "imp": r"imp|impaling|прон(?:икающ\w+|зающ\w+)?",
    "pi-": r"(?:pi|пб) ?[-‐‑–—−]|small piercing|мал\w+ пробивающ\w+",
    "pi": r"pi|piercing|пб|пробивающ\w+",
    "pi+": r"(?:pi|пб) ?\+|large piercing|больш\w+ пробивающ\w+",
    "pi++": r"(?:pi|пб) ?\+\+|huge piercing|огромн\w+ пробивающ\w+",
    "burn": r"burn|burning|обж(?:игающ\w+)?",
    "cor": r"cor|corrosion|рзед|разъедающ\w+",
    "tox": r"tox|toxic|токс(?:ическ\w+|ичн\w+)?",
    "fat": r"fat|fatigue|изн(?:уряющ\w+)?",
}
SOURCES = {
    "ability": "ability|способност[ьи]",
    "gear": "gear|снаряжени[ея]",
    "trap": "trap|ловушк[аи]",
    "curse": "curse|проклят[иь][ея]",
}
POINTS = {"hp": "hp|hit points?|еж", "fp": "fp|fatigue points?|еу"}
NOISES = {
    "quiet": "тихо|тишина",
    "argument": "спора?|ссор[аы]",
    "bash": "удара?|грохота?|выбивани[ея]",
    "battle": "бо[йя]|битв[аы]",
    "explosion": "взрыва?",
}
ORDERS = {"high": "high|higher|больше|выше", "low": "low|lower|меньше|ниже", "none": "none|нет"}

ALL = "all|everyone|всех|вс[её]"
NONE = "none|never|off|нет|никогда|выкл"
CLEAR = "clear|remove|снять|убрать"


def meaning(word: str, choices: dict[str, str]) -> str:
    """The key whose pattern is the whole word, or an empty string."""
    return next((key for key, pattern in choices.items() if re.fullmatch(pattern, word, re.I)), "")


def verb_in(lang: Lang, verb: str) -> str:
    return verb if lang == "en" else next(word for word in VERBS[verb].split(", ") if word >= "а")


def take_verb(text: str) -> tuple[str, str]:
    """The verb that opens the text, if any, and what follows it."""
    words = text.split(" ", 3)
    for count in (3, 2, 1):
        if verb := SPELLINGS.get(fold(" ".join(words[:count]))):
            return verb, " ".join(words[count:])
    return "", text
