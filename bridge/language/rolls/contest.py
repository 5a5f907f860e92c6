"""Quick Contests."""

from bridge.language.lines import sides
from bridge.language.rolls import resist
from bridge.language.rolls.declaration import Fields, RollLanguage
from bridge.model.outgoing.forms import Field
from bridge.model.rolls import Contest, Resist


def read(text: str) -> Contest | Resist:
    return resist.read(text) if sides.RESISTED_BY.search(text) else Contest(**sides.read(text, "contest"))


def form(make: Fields) -> list[Field]:
    first = [make.roller(), make.target("skill", 12), make.text("label", "check"), make.modifiers()]
    return first + make.second_side("against", "opponent", "opponent")


_WORDING = {
    "outcome.win": ("The first side wins", "Побеждает первая сторона"),
    "outcome.loss": ("The second side wins", "Побеждает вторая сторона"),
    "outcome.tie": ("A tie", "Ничья"),
    "result.winner": ("{winner} wins", "Победа: {winner}"),
    "result.first_side": ("The first side", "Первая сторона"),
    "result.second_side": ("The second side", "Вторая сторона"),
    "field.against": ("Against", "Против"),
    "field.opponent": ("Opponent", "Соперник"),
    "sample.opponent": ("Hearing", "Слух"),
    "card.victory": ("{headline} by {n}", "{headline}, разница {n}"),
    "result.too_low": (
        "No roll: the target comes to {target}, which is below 3",
        "Без броска: цель {target}, то есть ниже 3",
    ),
}

LANGUAGE = RollLanguage(
    name=("Quick Contest", "Быстрое состязание"),
    spellings="quick contest, состязание, быстрое состязание",
    help=(
        "A Quick Contest. Modifiers go with the side before them.",
        "Быстрое состязание. Модификаторы относятся к стороне перед ними.",
    ),
    example=("contest 12 Stealth vs 11 Hearing", "состязание 12 Скрытность против 11 Слух"),
    read=read,
    form=form,
    wording=_WORDING,
)
