"""Every possible run of bytes is tried, so these counts are proofs rather than samples."""

from collections import Counter
from itertools import product

import pytest

from bridge.dice.notation import parse
from bridge.dice.source import ByteSource


class Spent(Exception):
    pass


def source_of(*values):
    chunks = [bytes(values)]

    def read(count):
        if not chunks:
            raise Spent
        return chunks.pop()

    return ByteSource(read)


def tally(roll, width):
    """What each run of bytes gives. None counts the runs after which more bytes are asked for."""
    found = Counter()
    for values in product(range(256), repeat=width):
        try:
            found[roll(source_of(*values))] += 1
        except Spent:
            found[None] += 1
    return found


def test_every_die_of_up_to_256_sides_is_fair():
    for sides in range(1, 257):
        found = tally(lambda source, sides=sides: source.below(sides), 1)
        assert found.pop(None, 0) == 256 % sides
        assert found == dict.fromkeys(range(sides), 256 // sides)


@pytest.mark.parametrize("sides", [257, 1000, 10_000, 65_536])
def test_dice_that_take_two_bytes_are_fair(sides):
    found = tally(lambda source: source.below(sides), 2)
    assert found.pop(None, 0) == 65_536 % sides
    assert found == dict.fromkeys(range(sides), 65_536 // sides)


def test_the_largest_die_rejects_just_the_values_past_its_last_multiple():
    assert source_of(*(15_999_999).to_bytes(3)).below(1_000_000) == 999_999
    assert source_of(*(16_000_000).to_bytes(3), 0, 1, 2).below(1_000_000) == 258


def test_a_rejected_byte_leaves_no_trace_on_the_next():
    found = tally(lambda source: source.below(6), 2)
    assert found.pop(None) == 4 * 4
    assert found == dict.fromkeys(range(6), 42 * 256 + 4 * 42)


def test_the_faces_of_a_roll_are_fair_and_independent():
    found = tally(lambda source: parse("1d6+1d20").roll(source).faces, 2)
    del found[None]
    assert found == dict.fromkeys(product(range(1, 7), range(1, 21)), 42 * 12)
