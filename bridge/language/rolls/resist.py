"""A spell or power against its subject."""

from bridge.language.lines import sides
from bridge.language.lines.text import pluck
from bridge.language.rolls.declaration import Fields, RollLanguage
from bridge.model.outgoing.forms import Field
from bridge.model.rolls import Resist

_UNCAPPED = "uncapped|non-?living|без предела|неживой"


def read(text: str) -> Resist:
    uncapped, text = pluck(_UNCAPPED, text)
    return Resist(uncapped=bool(uncapped), **sides.read(text, "resist"))


def form(make: Fields) -> list[Field]:
    first = [make.roller(), make.target("skill", 15), make.text("spell", "resist"), make.modifiers()]
    uncapped = make.field("uncapped", "uncapped", "flag", "uncapped", more=True)
    return [*first, *make.second_side("resistance", "resisted_by", "resisted_by", theirs=True), uncapped]


_WORDING = {
    "outcome.affected": ("Affected", "Подействовало"),
    "outcome.withstood": ("Resisted", "Удалось устоять"),
    "card.won_by": ("{headline} (by {n})", "{headline} (разница {n})"),
    "field.spell": ("Spell or power", "Заклинание или сила"),
    "field.resistance": ("Subject's number", "Значение цели"),
    "field.resisted_by": ("Resisted by", "Чем сопротивляется"),
    "field.uncapped": (
        "Neither living nor sapient: no Rule of 16",
        "Цель не живая и не разумная: без правила 16",
    ),
    "sample.resist": ("Sleep", "Сон"),
    "sample.resisted_by": ("HT", "ЗД"),
    "side.resist_first": ("The attacker", "Атакующий"),
    "side.resist_second": ("The subject", "Цель"),
    "result.irresistible": (
        "A critical success can't be resisted",
        "Критическому успеху сопротивляться нельзя",
    ),
    "result.unresisted": (
        "The attacker failed, so nobody resists",
        "У атакующего провал, сопротивляться не нужно",
    ),
    "result.rule_of_16": ("Rule of 16: {target} counts as {cap}", "Правило 16: {target} считается за {cap}"),
}

LANGUAGE = RollLanguage(
    name=("Resistance", "Сопротивление"),
    spellings="resistance, resistance roll, сопротивление, бросок сопротивления",
    help=(
        "A spell or power against its subject's HT or Will.",
        "Заклинание или сила против ЗД или Воли цели.",
    ),
    example=("resist 18 Sleep vs 12 HT", "сопротивление 18 Сон против 12 ЗД"),
    read=read,
    form=form,
    wording=_WORDING,
)
