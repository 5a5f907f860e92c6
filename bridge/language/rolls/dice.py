"""Plain dice."""

from bridge.dice import notation
from bridge.language.lines import formulas, modifiers
from bridge.language.lines.text import misused
from bridge.language.rolls import damage
from bridge.language.rolls.declaration import Fields, RollLanguage
from bridge.model.outgoing.forms import Field
from bridge.model.rolls import Damage, Dice


def read(text: str) -> Dice | Damage:
    if formulas.opens(text) and damage.is_meant(
        text, notation.read(modifiers.before_kind(text)[0] or text)[1]
    ):
        return damage.read(text)
    formula, rest = formulas.take(text, "dice")
    if formula.text.isdigit():
        raise misused("dice", "bad_line.dice")
    return Dice(formula.text, **modifiers.labelled(rest, "dice", loose=True))


def form(make: Fields) -> list[Field]:
    # Straight after the dice, a modifier would be read as part of the formula.
    return [make.formula("3d"), make.text("label"), make.modifiers(template='"" {}')]


_WORDING = {
    "result.total": ("{total}", "{total}"),
}

LANGUAGE = RollLanguage(
    name=("Dice", "Кости"),
    spellings="roll, кости, бросок",
    help=("Roll any dice.", "Бросить любые кости."),
    example=("3d+1", "3к+1"),
    read=read,
    form=form,
    wording=_WORDING,
)
