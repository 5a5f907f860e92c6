"""Unplanned doors."""

from bridge.language.lines import modifiers
from bridge.language.rolls.declaration import Fields, RollLanguage
from bridge.model.outgoing.forms import Field
from bridge.model.rolls import Door


def read(text: str) -> Door:
    return Door(**modifiers.labelled(text, "door"))


def form(make: Fields) -> list[Field]:
    return [make.text("place", "place")]


_WORDING = {
    "outcome.unlocked": ("Unlocked", "Не заперта"),
    "outcome.locked": ("Locked", "Заперта"),
    "result.locked": ("Locked: Lockpicking {modifier:signed}", "Заперта: Взлом {modifier:signed}"),
    "against_rules.door_modifier": (
        "A door is always 1d−5, with no modifiers. Roll it without them.",
        "Дверь — это всегда 1к−5 без модификаторов. Бросьте без них.",
    ),
    "field.place": ("Name, to remember it by", "Название, чтобы запомнить"),
    "sample.place": ("Room 3", "Комната 3"),
}

LANGUAGE = RollLanguage(
    name=("Door", "Дверь"),
    spellings="дверь",
    help=(
        "An unplanned door's lock. A named one keeps its answer.",
        "Заперта ли дверь, которой нет на карте. Если дать ей название, ответ запомнится.",
    ),
    example=("door Room 3", "дверь Комната 3"),
    read=read,
    form=form,
    wording=_WORDING,
)
