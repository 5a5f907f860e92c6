"""What an unplanned room holds."""

from bridge.language.lines import modifiers
from bridge.language.rolls.declaration import Fields, RollLanguage
from bridge.model.outgoing.forms import Field
from bridge.model.rolls import Valuables


def read(text: str) -> Valuables:
    return Valuables(**modifiers.labelled(text, "valuables"))


def form(make: Fields) -> list[Field]:
    return [make.text("place", "place"), make.modifiers()]


_WORDING = {
    "result.money": ("${total}", "${total}"),
}

LANGUAGE = RollLanguage(
    name=("Valuables", "Ценности"),
    spellings="ценности",
    help=(
        "What an unplanned room holds. A named one keeps its answer.",
        "Что ценного в комнате, которой нет на карте. Если дать ей название, ответ запомнится.",
    ),
    example=("valuables Room 3", "ценности Комната 3"),
    read=read,
    form=form,
    wording=_WORDING,
)
