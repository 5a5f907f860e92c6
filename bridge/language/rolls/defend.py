"""Active defences."""

from bridge.language.lines import targets
from bridge.language.rolls.declaration import Fields, RollLanguage
from bridge.model.outgoing.forms import Field
from bridge.model.rolls import Defend


def read(text: str) -> Defend:
    return Defend(**targets.read(text, "defend"))


def form(make: Fields) -> list[Field]:
    return [
        make.roller(),
        make.target("defence", 9),
        make.text("label", "defend"),
        make.times(),
        make.modifiers(),
    ]


_WORDING = {
    "field.defence": ("Defence", "Защита"),
    "sample.defend": ("Dodge", "Уклонение"),
}

LANGUAGE = RollLanguage(
    name=("Defence", "Защита"),
    spellings="defence, defense, защита",
    help=(
        "An active defence, which may be rolled even below 3.",
        "Активная защита: её можно бросать даже при цели ниже 3.",
    ),
    example=("defend 9 Dodge", "защита 9 Уклонение"),
    read=read,
    form=form,
    wording=_WORDING,
)
