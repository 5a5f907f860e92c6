"""A campaign with ten times the usual rooms, areas, timers and tables, beside a usual one."""

import json
import secrets
import time

from tests.benchmark.report import percentile, row, within
from tests.support.service import Service

ROUNDS = 400


def write_tables(folder, count):
    (folder / "tables").mkdir(parents=True)
    for number in range(count):
        (folder / "tables" / f"table {number}.csv").write_text("1d,Result\n1-3,Rats\n4-6,Bats\n", "utf-8")


async def furnish(service, times):
    """The GM and five players, who all take changes, as the page does."""
    gm = await service.join(changes=True)
    players = [await service.join((await gm.say(f"invite P{n}"))["token"], changes=True) for n in range(5)]
    for number in range(20 * times):
        await gm.say(f'area "level {number}" every 1 turn target 0')
        await gm.say(f'public effect gear 1000 days "Spell {number}"')
    await gm.say('area "level 1"')
    for hall in range(3 * times):
        await gm.say(f'rooms 100 "Hall {hall} cell"')
    for seat in players:
        await seat.catch_up()
    return gm, players


async def timed(seat, **frame):
    """Seconds until the ``done``, and the bytes that came with it."""
    text, size = json.dumps({"id": secrets.token_hex(8), **frame}), 0
    start = time.perf_counter()
    await seat.socket.send(text)
    while True:
        data = await seat.socket.recv(decode=False)
        size += len(data)
        assert not data.startswith(b'{"type":"error"'), data
        if data.startswith(b'{"type":"done"'):
            return time.perf_counter() - start, size


async def run(folder):
    write_tables(folder / "large", 1_000)
    write_tables(folder / "usual", 100)
    async with Service(folder / "large") as large, Service(folder / "usual") as usual:
        tables = [await furnish(large, 10), await furnish(usual, 1)]
        samples = {}
        for number in range(ROUNDS):
            for what, kind, text in (
                ("a turn", "say", "turn"),
                ("a new door", "say", f'door "Cellar {number % 10}"'),
                (None, "say", f'forget "Cellar {number % 10}"'),
                ("completing a room", "complete", "door hall 2 cell 9"),
                ("completing a table", "complete", "table table 9"),
            ):
                pair = [await timed(gm, type=kind, text=text) for gm, _ in tables]
                samples.setdefault(what, []).append(pair)
            for _, players in tables:
                for seat in players:
                    await seat.socket.recv()  # the new time
    del samples[None]
    for what, pairs in samples.items():
        seconds = [percentile([pair[side][0] for pair in pairs], 0.5) for side in (0, 1)]
        within(f"ten times the usual campaign: {what}", *seconds, "usual", 1.5)
    ours, theirs = (percentile([pair[side][1] for pair in samples["a turn"]], 0.5) for side in (0, 1))
    what, ratio = "ten times the usual campaign: a turn's bytes to the GM", ours / theirs
    row(what, f"{ours} B", f"{theirs} B (usual)", f"{ratio:.2f}", "at most 1.2", ratio <= 1.2)
