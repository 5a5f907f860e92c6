"""The words of a line, in both languages. The first of each language is the one that we write."""

from bridge.language import wording
from bridge.language.lines.words import KINDS as KINDS
from bridge.language.lines.words import meaning as meaning
from bridge.language.rolls import LANGUAGES
from bridge.model.errors import Lang
from bridge.model.names import fold
from bridge.model.rolls import Visibility

ROLL_VERBS = tuple(LANGUAGES)
VERBS = {word: wording.VERBS[word].spellings for word in (*ROLL_VERBS, *wording.VERBS)}
SPELLINGS = {word: verb for verb, others in VERBS.items() for word in (verb, *others.split(", "))}

RUSSIAN_VISIBILITIES: dict[Visibility, str] = {
    "public": "открыто",
    "private": "лично",
    "blind": "вслепую",
    "secret": "тайно",
}
VISIBILITIES = {word: key for key, russian in RUSSIAN_VISIBILITIES.items() for word in (key, russian)}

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


def verb_in(lang: Lang, verb: str) -> str:
    return verb if lang == "en" else next(word for word in VERBS[verb].split(", ") if word >= "а")


def take_verb(text: str) -> tuple[str, str]:
    """The verb that opens the text, if any, and what follows it."""
    words = text.split(" ", 3)
    for count in (3, 2, 1):
        if verb := SPELLINGS.get(fold(" ".join(words[:count]))):
            return verb, " ".join(words[count:])
    return "", text
