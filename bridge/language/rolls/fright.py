"""Fright checks."""

from bridge.language.lines import targets
from bridge.language.rolls.declaration import Fields, RollLanguage
from bridge.model.outgoing.forms import Field
from bridge.model.rolls import Fright


def read(text: str) -> Fright:
    return Fright(**targets.read(text, "fright"))


def form(make: Fields) -> list[Field]:
    return [
        make.roller(),
        make.target("fright", 12),
        make.text("fear", "fright"),
        make.times(),
        make.modifiers(),
    ]


_WORDING = {
    "field.fright": ("Will, with bonuses", "Воля с бонусами"),
    "field.fear": ("At what", "Что пугает"),
    "sample.fright": ("ghost", "призрак"),
    "result.fright_cap": (
        "{target} counts as 13, so 14 or more always fails",
        "{target} считается за 13: на 14 и выше всегда провал",
    ),
    "result.unfazeable": ("Unfazeable: makes no fright checks", "Невозмутимость: проверок страха не делает"),
    "result.fright_draw": (
        "A fright check was failed by {n}, which is added",
        "Проверка страха провалена на {n}; это прибавлено к броску",
    ),
    "note.fright_table": (
        "Nothing was drawn from the fright table. {cause}",
        "Бросок по таблице страха не сделан. {cause}",
    ),
}

LANGUAGE = RollLanguage(
    name=("Fright check", "Проверка страха"),
    spellings="fright check, страх, проверка страха",
    help=("3d against Will, capped at 13.", "3к против Воли, но цель не выше 13."),
    example=("fright 12 -2 ghost", "страх 12 -2 призрак"),
    read=read,
    form=form,
    wording=_WORDING,
)
