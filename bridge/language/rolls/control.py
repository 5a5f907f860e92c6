"""Self-control rolls."""

from bridge.language.lines import targets
from bridge.language.rolls.declaration import Fields, RollLanguage
from bridge.model.outgoing.forms import Field
from bridge.model.rolls import Control


def read(text: str) -> Control:
    return Control(**targets.read(text, "control"))


def form(make: Fields) -> list[Field]:
    return [
        make.roller(),
        make.target("number", 12, 6, 15),
        make.text("disadvantage", "control"),
        make.times(),
        make.modifiers(),
    ]


_WORDING = {
    "outcome.resisted": ("Resisted", "Удалось сдержаться"),
    "outcome.gave_in": ("Gave in", "Недостаток берёт верх"),
    "field.number": ("Number", "Значение"),
    "field.disadvantage": ("Disadvantage", "Недостаток"),
    "sample.control": ("Greed", "Жадность"),
    "against_rules.control_number": (
        "A self-control number is from 6 to 15 (usually 6, 9, 12 or 15), not {number}. "
        "Give any penalty as a modifier.",
        "Значение владения собой — от 6 до 15 (обычно 6, 9, 12 или 15), а не {number}. "
        "Штраф укажите модификатором.",
    ),
    "result.never_resists": (
        "Never resists, so there is no roll",
        "Никогда не сдерживается, бросок не нужен",
    ),
}

LANGUAGE = RollLanguage(
    name=("Self-control", "Владение собой"),
    spellings="self-control, self control, самоконтроль, владение собой, бросок владения собой",
    help=(
        "Whether a disadvantage takes over: 3d against its own number.",
        "Возьмёт ли верх недостаток: 3к против его собственного значения.",
    ),
    example=("control 12 Greed -2 will temple", "самоконтроль 12 Жадность -2 воля храм"),
    read=read,
    form=form,
    wording=_WORDING,
)
