"""The ``tables`` frame."""

import re
from collections.abc import Sequence

from bridge.language import phrases
from bridge.language.phrases import tell
from bridge.model.errors import Lang, Message
from bridge.model.outgoing.tables import TableItem, Tables
from bridge.model.views.tables import AnyTableView, TableView

_CYRILLIC = re.compile("[а-яё]", re.I)


def tables_frame(
    views: Sequence[AnyTableView],
    problems: Sequence[Message] | None,
    lang: Lang,
    removed: Sequence[str] | None = None,
) -> Tables:
    """Names in the reader's own alphabet come first."""
    views = sorted(views, key=lambda view: bool(_CYRILLIC.search(view.name)) != (lang == "ru"))
    told = None if problems is None else [tell(lang, problem) for problem in problems]
    return Tables([_table(lang, view) for view in views], told, list(removed) if removed else None)


def _table(lang: Lang, view: AnyTableView) -> TableItem:
    dice = phrases.dice(lang, view.dice)
    if not isinstance(view, TableView):
        return TableItem(view.name, dice)
    warnings = [tell(lang, warning) for warning in view.warnings]
    return TableItem(
        view.name, dice, view.file, view.rows, view.better, view.open, view.replacement, view.drawn, warnings
    )
