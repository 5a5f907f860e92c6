"""Roll and shout."""

import re

from bridge.dice import notation
from bridge.language.lines import formulas, modifiers
from bridge.language.lines.text import misused
from bridge.language.rolls.declaration import Fields, RollLanguage
from bridge.model.outgoing.forms import Field
from bridge.model.rolls import Shout


def read(text: str) -> Shout:
    """After "dice:", which the form writes, what is no formula is refused and not taken for the question."""
    text, marked = re.subn("(?i)^(?:dice|кости): ?", "", text)
    if not marked and not notation.starts_with_dice(modifiers.before_kind(text)[0]):
        return Shout(**modifiers.labelled(text, "shout"))
    formula, rest = formulas.take(text, "shout")
    if formula.text.isdigit():
        raise misused("shout", "bad_line.dice")
    return Shout(formula.text, **modifiers.labelled(rest, "shout"))


def form(make: Fields) -> list[Field]:
    dice = make.field("dice", "dice", "dice", "dice: {}", placeholder=make.dice("3d"))
    # Straight after the dice, a modifier would be read as part of the formula.
    return [dice, make.text("question", "shout"), make.modifiers(template='"" {}')]


_WORDING = {
    "result.shout": ("{total}: {band:band}", "{total}: {band:band}"),
    "result.shout_scale": (
        "Lower is better: {best} is the best, {worst} the worst",
        "Чем меньше, тем лучше: {best} — лучший итог, {worst} — худший",
    ),
    "band.best": ("about the best", "лучше некуда"),
    "band.good": ("good", "хорошо"),
    "band.middling": ("middling", "средне"),
    "band.bad": ("bad", "плохо"),
    "band.worst": ("about the worst", "хуже некуда"),
    "field.question": ("Question", "Вопрос"),
    "sample.shout": ("Is the ale any good?", "Хорош ли эль?"),
}

LANGUAGE = RollLanguage(
    name=("Roll and shout", "Кидай и кричи"),
    spellings="roll and shout, кричи, кидай и кричи",
    help=(
        "Answer a question that nobody planned for. Lower is better.",
        "Ответ на непредвиденный вопрос. Чем меньше, тем лучше.",
    ),
    example=("shout Is the ale any good?", "кричи Хорош ли эль?"),
    read=read,
    form=form,
    wording=_WORDING,
)
