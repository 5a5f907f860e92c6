"""Parse a formula, roll it and read its total, beside d20 and dicelet."""

import os
import timeit

import d20
import dicelet

from bridge.dice import notation
from bridge.dice.source import ByteSource
from tests.benchmark.report import duration, row

CALLS = 5_000
ROUNDS = 9


def times(formula):
    """The best of several rounds, taken in turn so that all meet the same noise."""
    source = ByteSource(os.urandom)
    rollers = (
        lambda: notation.parse(formula).throw(source).total,
        lambda: d20.roll(formula).total,
        lambda: dicelet.roll(formula),
        lambda: notation.read.__wrapped__(formula)[0].throw(source).total,
    )
    rounds = [[timeit.timeit(roller, number=CALLS) / CALLS for roller in rollers] for _ in range(ROUNDS)]
    return map(min, zip(*rounds, strict=True))


async def run(_):
    for formula in ("3d6", "2d6*5", "1d6+1"):
        ours, cached_d20, rust, unseen = times(formula)
        both = f"{duration(ours)} ({duration(unseen)} uncached)"
        beside = f"{duration(cached_d20)} (cached d20); {duration(rust)} (dicelet)"
        ratio = cached_d20 / ours
        row(f"parse and roll `{formula}`", both, beside, f"{ratio:.1f}× d20", "3× or faster", ratio >= 3)
