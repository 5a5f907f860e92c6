"""Exact distributions, counted in whole numbers."""

from collections import defaultdict
from itertools import accumulate
from typing import TypeAlias

from bridge.dice.formula import OPERATORS, Formula, Pool
from bridge.model import limits
from bridge.model.errors import Refusal

Ways: TypeAlias = dict[int, int]  # total: the number of ways to roll it, in ascending order of total


def distribution(formula: Formula, budget: int = limits.ODDS_STEPS) -> Ways:
    """Count the ways to each total. Work beyond the budget is refused before it is begun."""
    stack: list[Ways] = []
    for step in formula.steps:
        if isinstance(step, int):
            stack.append({step: 1})
            continue
        if isinstance(step, Pool):
            budget -= step.count * (step.count + 1) // 2 * step.sides
        else:
            budget -= len(stack[-1]) * len(stack[-2])
        if budget < 0:
            raise Refusal("limit.odds", formula=formula.text[:60])
        if isinstance(step, Pool):
            stack.append(_pool(step))
        else:
            right = stack.pop()
            stack[-1] = _combine(stack[-1], step, right)
    return dict(sorted(stack[0].items()))


def _pool(pool: Pool) -> Ways:
    """Add one die at a time: each new count is the sum of a window of the old ones."""
    counts = [1]
    for _ in range(pool.count):
        sums = list(accumulate(counts + [0] * (pool.sides - 1)))
        counts = [high - low for high, low in zip(sums, [0] * pool.sides + sums, strict=False)]
    return dict(enumerate(counts, pool.count))


def _combine(left: Ways, sign: str, right: Ways) -> Ways:
    apply = OPERATORS[sign]
    ways: Ways = defaultdict(int)
    for a, a_ways in left.items():
        for b, b_ways in right.items():
            ways[apply(a, b)] += a_ways * b_ways
    return ways
