"""Tables in play: finding and drawing from one, and what the GM sets on it."""

from typing import Any

from msgspec.structs import replace

from bridge.game import lookup, secrecy
from bridge.game.play import Handlers, Play
from bridge.game.secrecy.tables import row_label
from bridge.model.commands.tables import OpenTable, OrderTable, ResetTable
from bridge.model.errors import Refusal
from bridge.model.records import GM
from bridge.model.results import Result
from bridge.model.rolls import TableRoll
from bridge.model.state.tables import Marks
from bridge.model.views.rolls import Odds
from bridge.rules import table as rules
from bridge.tables.draw import Budget
from bridge.tables.table import Table


def find(play: Play, seat: str, name: str) -> Table:
    if seat == GM and (table := play.context.shelf.find(name)):
        return table
    return lookup.one("table", name, secrecy.known_tables(seat, play.tables), lambda table: table.name)


def roll(play: Play, seat: str, wanted: TableRoll, entry: str, budget: Budget | None = None) -> Result:
    table = find(play, seat, wanted.label)
    result, taken = rules.resolve(wanted, table, play.tables, play.context.source, budget)
    for key, rows in taken.items():
        _mark(play, key, drawn=play.state.marks.get(key, Marks()).drawn | dict.fromkeys(rows, entry))
    return result


def odds(play: Play, wanted: TableRoll) -> Odds:
    table = find(play, play.seat, wanted.label)
    return rules.odds(wanted, table, play.tables, lambda row: row_label(play.seat, row))


def put_back(play: Play, entry: str) -> None:
    """Return the rows that an entry drew."""
    for key, marks in play.state.marks.items():
        if entry in marks.drawn.values():
            _mark(play, key, drawn={row: by for row, by in marks.drawn.items() if by != entry})


def set_open(play: Play, command: OpenTable) -> None:
    table = find(play, GM, command.table)
    _mark(play, table.key, open=command.open)
    if not command.open:
        play.note("close", "notice.table_closed", table=table.name)
        return
    closed, remembering, missing = secrecy.in_the_way_of_opening(table, play.tables)
    if remembering:
        raise Refusal("against_rules.open_remembering", table=table.name, names=_names(remembering))
    if missing:
        raise Refusal("against_rules.open_missing", table=table.name)
    # Tables that lead to each other can only be opened one at a time, so those may wait.
    if first := [each for each in closed if table not in play.context.shelf.reach(each)[0]]:
        raise Refusal("against_rules.open_closed", table=table.name, names=_names(first))
    play.note(
        "open",
        "notice.table_waits" if closed else "notice.table_open",
        table=table.name,
        names=_names(closed),
    )


def set_order(play: Play, command: OrderTable) -> None:
    table = find(play, GM, command.table)
    _mark(play, table.key, better=command.better)
    play.note("better", f"notice.better_{command.better}", table=table.name)


def reset(play: Play, command: ResetTable) -> None:
    table = find(play, GM, command.table)
    if table.replacement:
        raise Refusal("against_rules.reset", table=table.name)
    _mark(play, table.key, drawn={})
    play.note("reset", "notice.table_reset", table=table.name)


def _mark(play: Play, key: str, **fields: Any) -> None:
    play.change(marks=play.state.marks | {key: replace(play.state.marks.get(key, Marks()), **fields)})


def _names(tables: list[Table]) -> tuple[str, ...]:
    return tuple(table.name for table in tables[:10])


HANDLERS: Handlers = {OpenTable: set_open, OrderTable: set_order, ResetTable: reset}
