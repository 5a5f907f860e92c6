"""Table rolls."""

from bridge.language.lines import modifiers
from bridge.language.lines.text import count, misused, pluck
from bridge.language.rolls.declaration import Fields, RollLanguage
from bridge.model import limits
from bridge.model.outgoing.forms import Field
from bridge.model.rolls import TableRoll


def read(text: str) -> TableRoll:
    times, text = pluck("[x×х*] ?([0-9]+)|([0-9]+)(?:[x×х]| times| раза?)", text)
    fields = modifiers.labelled(text, "table")
    if not fields["label"]:
        raise misused("table", "bad_line.name")
    return TableRoll(times=count(times[1] or times[2], "table") if times else 1, **fields)


def form(make: Fields) -> list[Field]:
    times = make.field("times", "times", "number", "x{}", placeholder="1", min=1, max=limits.DRAWS)
    return [make.field("table", "table", "table", required=True), times, make.modifiers()]


_WORDING = {
    "field.table": ("Table", "Таблица"),
    "result.shift_helps": (
        "Shifted {shift:signed}, which helps the party",
        "Сдвиг {shift:signed} в пользу отряда",
    ),
    "result.shift_hurts": (
        "Shifted {shift:signed}, against the party",
        "Сдвиг {shift:signed} не в пользу отряда",
    ),
    "result.shift_unordered": (
        "Shifted {shift:signed}, but this table has no order, so that may not mean better or worse",
        "Сдвиг {shift:signed}, но таблица не упорядочена, так что это не значит «лучше» или «хуже»",
    ),
}

LANGUAGE = RollLanguage(
    name=("Table", "Таблица"),
    spellings="таблица, бросок по таблице",
    help=("Draw rows from a table.", "Бросить по таблице."),
    example=('table "crypt loot" x3', 'таблица "добыча склепа" x3'),
    read=read,
    form=form,
    wording=_WORDING,
)
