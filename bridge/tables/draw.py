"""Drawing rows from a table, and from the tables that they lead to."""

from collections import defaultdict
from collections.abc import Mapping

from msgspec import Struct

from bridge.dice.formula import Formula
from bridge.dice.source import Source
from bridge.model import limits
from bridge.model.errors import Refusal
from bridge.model.throws import Draw, Throw
from bridge.tables.build import BLANK
from bridge.tables.live import Live, whole
from bridge.tables.shelf import Shelf
from bridge.tables.table import Row, Table
from bridge.tables.text import Link, Part

_DICE = 20 * limits.DRAWS


class Budget:
    """What one command has spent on tables so far."""

    def __init__(self) -> None:
        self.draws = self.chars = self.dice = 0

    def spend(self, *, draws: int = 0, chars: int = 0, dice: int = 0) -> None:
        self.draws += draws
        self.chars += chars
        self.dice += dice
        if self.draws > limits.DRAWS:
            raise Refusal("limit.draws", most=limits.DRAWS)
        if self.chars > limits.DRAWN_CHARS:
            raise Refusal("limit.drawn_text", most=limits.DRAWN_CHARS)
        if self.dice > _DICE:
            raise Refusal("limit.drawn_dice", most=_DICE)


class Drawing(Struct, frozen=True):
    rows: tuple[str, ...]
    chain: tuple[Draw, ...]
    taken: dict[str, tuple[int, ...]]  # the ids of the rows newly out, by the key of their table


def draw(
    shelf: Shelf,
    table: Table,
    source: Source,
    *,
    times: int = 1,
    shift: int = 0,
    entered: tuple[int, ...] = (),
    drawn: Mapping[str, frozenset[int]],
    budget: Budget | None = None,
) -> Drawing:
    """Draw ``times`` times. ``shift`` moves this table's totals alone; ``entered`` is its first throw."""
    drawer = _Drawer(shelf, source, drawn, budget or Budget())
    rows = drawer.draw(table, times, 0, shift, entered)
    taken = {each.key: tuple(each.row_ids[row] for row in out) for each, out in drawer.taken.items() if out}
    return Drawing(tuple(rows), tuple(drawer.chain), taken)


class _Drawer:
    def __init__(
        self, shelf: Shelf, source: Source, drawn: Mapping[str, frozenset[int]], budget: Budget
    ) -> None:
        self.shelf = shelf
        self.source = source
        self.drawn = drawn
        self.budget = budget
        self.chain: list[Draw] = []
        self.taken: dict[Table, list[int]] = defaultdict(list)
        self._out: dict[str, set[int]] = {}
        self._live: dict[tuple[str, int], tuple[Live, int]] = {}

    def draw(
        self, table: Table, times: int, depth: int, shift: int = 0, entered: tuple[int, ...] = ()
    ) -> list[str]:
        if times < 1:
            return []
        if table.key in self.shelf.errors:
            raise Refusal("limit.table_endless", table=table.name, most=limits.TABLE_DEPTH)
        if depth >= limits.TABLE_DEPTH:
            raise Refusal("limit.table_depth", most=limits.TABLE_DEPTH)
        self.budget.spend(draws=times, dice=times * len(table.rolled.formula.sides))
        texts = []
        for turn in range(times):
            for row in self._pick(table, depth, shift, () if turn else entered):
                texts += self._fill(table, row, depth)
        return texts

    def _pick(self, table: Table, depth: int, shift: int, entered: tuple[int, ...]) -> list[Row]:
        out = self._rows_out(table)
        throw = table.rolled.throw(self.source, entered)
        again = out.issuperset(table.look_up(throw.total, shift))
        if again:
            throw = self._throw_live(table, shift)
        indexes = [index for index in table.look_up(throw.total, shift) if index not in out]
        if not table.replacement:
            out.update(indexes)
            self.taken[table] += indexes
        rows = [table.rows[index] for index in indexes]
        self.budget.spend(chars=sum(len(row.text) for row in rows))
        key = table.rolled.show(throw.total + shift)
        self.chain.append(Draw(table.name, throw, key, tuple(row.text for row in rows), depth, again))
        return rows

    def _rows_out(self, table: Table) -> set[int]:
        if table.key not in self._out:
            self._out[table.key] = table.rows_out(self.drawn.get(table.key, ()))
        return self._out[table.key]

    def _throw_live(self, table: Table, shift: int) -> Throw:
        if table.replacement:
            return whole(table, shift).throw(self.source)
        out, taken = self._out[table.key], self.taken[table]
        live, struck = self._live.get((table.key, shift), (None, 0))
        if live:
            live.strike(taken[struck:], out)
        else:
            live = Live(table, shift)
            live.strike(out, out)
        self._live[table.key, shift] = live, len(taken)
        return live.throw(self.source)

    def _fill(self, table: Table, row: Row, depth: int) -> list[str]:
        """A row that is only a link gives way to the rows drawn; otherwise they are listed in its text."""
        filled = [self._part(table, part, depth) for part in row.parts]
        if len(filled) == 1:
            return filled[0]
        return ["".join("; ".join(texts) for texts in filled)]

    def _part(self, table: Table, part: Part, depth: int) -> list[str]:
        if isinstance(part, str):
            return [part]
        if isinstance(part, Link):
            target = self.shelf.follow(table, part)
            if target is None:
                return [part.name]
            return self.draw(target, self._total(part.times), depth + 1) or [BLANK]
        total = self._total(part)
        return [f"{'-' * (total < 0)}${abs(total)}" if part.money else str(total)]

    def _total(self, formula: Formula) -> int:
        self.budget.spend(dice=len(formula.sides))
        return formula.roll(self.source).total
