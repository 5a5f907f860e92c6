"""Success rolls."""

import re

from bridge.language.lines import sides, targets
from bridge.language.rolls import resist
from bridge.language.rolls.declaration import Fields, RollLanguage
from bridge.model.outgoing.forms import Field
from bridge.model.rolls import Check, Fright, Resist

_FRIGHT = re.compile(r"(?:fright check|проверка страха)\b[:,]?|(?:fright|страх)(?:$|[:,]|(?= ?\())", re.I)
# After a name: "Tom Fright". In Russian, "Страх" there is more likely the spell.
_LATER_FRIGHT = re.compile(
    r"(?<![^ ])(?:fright (?:check|roll)\b[:,]?|проверка страха\b[:,]?|fright$)|^страха$", re.I
)


def read(text: str) -> Check | Fright | Resist:
    if sides.RESISTED_BY.search(text):
        return resist.read(text)
    fields = targets.read(text, "check")
    label, unquoted = fields["label"], re.search("(?i)fright|страха", text)
    if named := _FRIGHT.match(label) or (unquoted and _LATER_FRIGHT.search(label)):
        fields["label"] = f"{label[: named.start()]}{label[named.end() :].lstrip()}".strip()
        return Fright(**fields)
    return Check(**fields)


def form(make: Fields) -> list[Field]:
    return [
        make.roller(),
        make.target("skill", 12),
        make.text("label", "check"),
        make.times(),
        make.modifiers(),
    ]


_WORDING = {
    "outcome.success": ("Success", "Успех"),
    "outcome.failure": ("Failure", "Провал"),
    "outcome.critical_success": ("Critical success", "Критический успех"),
    "outcome.critical_failure": ("Critical failure", "Критический провал"),
    "sample.check": ("Stealth", "Скрытность"),
    "against_rules.target_too_low": (
        "The target comes to {target}. Below 3 there is no roll, except for a defence.",
        "Цель получается {target}. Ниже 3 бросать нельзя, если только это не защита.",
    ),
}

LANGUAGE = RollLanguage(
    name=("Check", "Бросок успеха"),
    spellings="success, success roll, успех, проверка, бросок успеха",
    help=("3d against a skill. Modifiers change the target.", "3к против умения. Модификаторы меняют цель."),
    example=("check 12 Stealth -2 dark", "успех 12 Скрытность -2 темнота"),
    read=read,
    form=form,
    wording=_WORDING,
)
