"""Everything Rollbridge says, as ``key: (English, Russian)``. ``phrases`` explains the placeholders.

Each file here has the ``WORDING`` of one subject, and may declare that subject's ``VERBS``. Each kind
of roll has its own in ``language.rolls``.
"""

from importlib import import_module
from pkgutil import iter_modules

from bridge.language.rolls import LANGUAGES
from bridge.language.wording.verbs import Verb

PARTS = [import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__) if each.name != "verbs"]
VERBS: dict[str, Verb] = {
    **{kind: Verb(each.spellings, each.help, each.example) for kind, each in LANGUAGES.items()},
    **{word: verb for part in PARTS for word, verb in getattr(part, "VERBS", {}).items()},
}
WORDING: dict[str, tuple[str, str]] = {
    **{key: texts for part in PARTS for key, texts in part.WORDING.items()},
    **{key: texts for each in LANGUAGES.values() for key, texts in each.wording.items()},
    **{f"kind.{kind}": each.name for kind, each in LANGUAGES.items()},
    **{f"verb.{word}": verb.help for word, verb in VERBS.items()},
    **{f"example.{word}": verb.example for word, verb in VERBS.items()},
}
