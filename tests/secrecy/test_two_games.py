"""Two games that differ only in what is hidden from a player give that player the same frames."""

import asyncio
import os
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from bridge.language.lines.vocabulary import VERBS
from bridge.model.incoming import Incoming
from bridge.model.outgoing import Outgoing
from tests.secrecy import moves
from tests.secrecy.games import Exercised, Games

LONG = bool(os.environ.get("ROLLBRIDGE_LONG"))


def frame_types(union):
    return {frame.__struct_config__.tag for frame in get_args(union)}


def left_out(exercised):
    gaps = {
        "verbs never carried out": VERBS.keys() - exercised.verbs,
        "verbs that the player never tried": VERBS.keys() - exercised.tried,
        "frames never sent": frame_types(Incoming) - exercised.sent,
        "frames that the player never sent": frame_types(Incoming) - exercised.sent_by_anna,
        "frames never compared": frame_types(Outgoing) - exercised.received,
    }
    return {what: names for what, names in gaps.items() if names}


async def test_every_move_in_turn_covers_every_verb_and_frame(tmp_path, monkeypatch):
    async with Games(tmp_path) as games:
        await moves.opening(games)
        await moves.tour(games)
    assert left_out(games.exercised) == {}, "Add a move for each of these to a file in moves/"

    monkeypatch.setitem(VERBS, "scry", "прозреть")
    assert left_out(games.exercised)["verbs never carried out"] == {"scry"}


@pytest.mark.timeout(4 * 3600 if LONG else 900)
def test_moves_in_any_order():
    exercised = Exercised()
    examples, steps = (300, 80) if LONG else (12, 40)
    run_state_machine_as_test(
        machine(exercised), settings=settings(max_examples=examples, stateful_step_count=steps)
    )
    print(f"{exercised.games} pairs of games, {exercised.moves} moves, {exercised.frames} pairs of frames")
    assert exercised.moves > examples * steps / 4, "The games were too short to show anything"


def machine(exercised):
    class TwoGames(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
            self.stack = AsyncExitStack()

        @initialize()
        def open_both(self):
            folder = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
            self.games = self.runner.run(self.stack.enter_async_context(Games(folder, exercised)))
            self.runner.run(moves.opening(self.games))

        def teardown(self):
            with self.runner:
                self.runner.run(self.stack.aclose())

    return type("TwoGames", (TwoGames,), {name: rule_for(name) for name in moves.MOVES})


def rule_for(name):
    def step(self, case, seed):
        self.runner.run(moves.play(self.games, name, case, seed))

    step.__name__ = name
    return rule(case=st.sampled_from(moves.MOVES[name][1]), seed=st.integers(0, 999))(step)
