"""Reaction rolls."""

from bridge.dice import notation
from bridge.language.lines import modifiers
from bridge.language.lines.text import is_word, misused
from bridge.language.rolls.declaration import Fields, RollLanguage
from bridge.model.outgoing.forms import Field
from bridge.model.rolls import Reaction


def read(text: str) -> Reaction:
    label = modifiers.split(text, loose=True)[0]
    if is_word("[0-9]+", label) or notation.starts_with_dice(label):
        raise misused("reaction", "bad_line.extra", text=label[:60])
    return Reaction(**modifiers.labelled(text, "reaction", loose=True))


def form(make: Fields) -> list[Field]:
    return [make.text("who", "reaction"), make.modifiers()]


_WORDING = {
    "outcome.disastrous": ("Disastrous", "Катастрофическая"),
    "outcome.very_bad": ("Very bad", "Очень плохая"),
    "outcome.bad": ("Bad", "Плохая"),
    "outcome.poor": ("Poor", "Слабая"),
    "outcome.neutral": ("Neutral", "Нейтральная"),
    "outcome.good": ("Good", "Хорошая"),
    "outcome.very_good": ("Very good", "Очень хорошая"),
    "outcome.excellent": ("Excellent", "Превосходная"),
    "field.who": ("Whose", "Чья"),
    "sample.reaction": ("innkeeper", "трактирщик"),
}

LANGUAGE = RollLanguage(
    name=("Reaction", "Реакция"),
    spellings="reaction roll, реакция, бросок реакции",
    help=(
        "How an NPC takes to the party. High is good.",
        "Как персонаж ведущего относится к отряду. Чем больше, тем лучше.",
    ),
    example=("reaction innkeeper +2 charisma", "реакция трактирщик +2 харизма"),
    read=read,
    form=form,
    wording=_WORDING,
)
