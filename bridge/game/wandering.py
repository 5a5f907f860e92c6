"""Wandering checks: when they fall due, and what each one brings."""

from msgspec.structs import replace

from bridge.game import conditions, tables
from bridge.game.play import Play
from bridge.model.errors import Refusal
from bridge.model.moves import Move, WanderingCheck
from bridge.model.records import GM
from bridge.model.rolls import Appear, Modifier, Reaction, TableRoll
from bridge.model.settings import Settings
from bridge.model.state import State
from bridge.model.state.areas import Area
from bridge.model.state.clock import Clock
from bridge.rules import borrowing, kinds, odds
from bridge.tables.draw import Budget


def due(interval: int, since: int, length: int) -> range:
    """How far into a stretch each check falls. Cutting the stretch into pieces changes none of them."""
    return range(interval - since % interval, length + 1, interval) if interval else range(0)


def chance_per_hour(area: Area, state: State, settings: Settings) -> float:
    """With the standing conditions, and without passing noise."""
    if not area.every:
        return 0.0
    roll, _ = conditions.join(Appear(target=area.target), list(state.conditions), "secret")
    each = odds.odds(roll, settings).chance or 0.0
    return float(1 - (1 - each) ** (3600 / area.every))


class Watch:
    """The checks of one move. The noise on the clock counts for the first of them."""

    def __init__(self, play: Play, area: Area, clock: Clock, roll: Appear | None = None) -> None:
        self.play = play
        self.area = area
        self.noise = clock.noise
        roll = replace(roll or Appear(), target=area.target)
        self.roll, self.notes = conditions.join(roll, list(play.state.conditions), "secret")
        self.entry = play.context.new_id()
        self.budget = Budget()
        self.checks: list[WanderingCheck] = []

    def check(self, at: int, *extra: Modifier) -> bool:
        """Roll one, and say whether something came."""
        play = self.play
        counted = {modifier.name for modifier in self.roll.modifiers if modifier.reason}
        extra = borrowing.once_each(each for each in (*self.noise, *extra) if each.name not in counted)
        self.noise = ()
        result = kinds.resolve(
            replace(self.roll, modifiers=self.roll.modifiers + extra), play.context.source, play.settings
        )
        assert result.throw
        assert result.target is not None
        check = WanderingCheck(at, result.throw, result.target, result.outcome, extra)
        self.checks.append(self._encounter(check) if result.outcome == "present" else check)
        return result.outcome == "present"

    def record(self, verb: str, seconds: int = 0, left: int = 0) -> None:
        now = self.play.state.clock.now
        modifiers = self.roll.modifiers if self.checks else ()
        move = Move("time", verb, seconds, now, self.area.name, tuple(self.checks), modifiers, left)
        self.play.record(move, id=self.entry, notes=self.notes)

    def _encounter(self, check: WanderingCheck) -> WanderingCheck:
        """A table that is missing or spent costs the GM the monsters' names, and not the move."""
        play = self.play
        if self.area.table:
            try:
                monsters = tables.roll(play, GM, TableRoll(label=self.area.table), self.entry, self.budget)
                check = replace(check, monsters=monsters)
            except Refusal as refusal:
                check = replace(check, trouble=refusal.message)
        reaction, _ = conditions.join(Reaction(), list(play.state.conditions), "secret")
        return replace(check, reaction=kinds.resolve(reaction, play.context.source, play.settings))
