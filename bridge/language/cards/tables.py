"""What the GM's card adds to a table's rows."""

from bridge.language.cards.parts import thrown
from bridge.language.phrases import phrase
from bridge.model.errors import Lang
from bridge.model.throws import Draw

_ROW_CHARS = 60


def secrets(lang: Lang, draws: tuple[Draw, ...]) -> list[str]:
    """Among several draws, each secret names its row."""
    return [
        phrase(lang, "table.secret", text=text)
        if len(draws) == 1
        else phrase(lang, "table.row_with_secret", row=_rows(draw), text=text)
        for draw in draws
        for text in draw.secrets
    ]


def chain(lang: Lang, draws: tuple[Draw, ...]) -> list[str]:
    """The rows' secrets, and each draw that led to the rows. A lone draw is told by its dice."""
    lines = secrets(lang, draws)
    if len(draws) == 1 and not draws[0].again:
        return lines
    for draw in draws:
        again = f" ({phrase(lang, 'card.again')})" if draw.again else ""
        found = _rows(draw).removeprefix("→ ")
        lines.append(f"{'↳ ' * draw.depth}{draw.table}: {thrown(lang, draw.throw)}{again} → {found}")
    return lines


def _rows(draw: Draw) -> str:
    """Older journals hold a row with its brackets."""
    texts = (text.replace("[[", "").replace("]]", "") for text in draw.rows)
    return "; ".join(text if len(text) <= _ROW_CHARS else text[: _ROW_CHARS - 1] + "…" for text in texts)
