"""A public roll, from sending it until every client has it and the sender has its ``done``."""

import asyncio
import json
import secrets
import subprocess
import sys
import time
from contextlib import asynccontextmanager

from websockets.asyncio.client import connect

from tests.benchmark.report import percentile, within
from tests.support.service import Service

LINE = "public check 12 Stealth -2 dark"
ROUNDS = 40
ROLLS = 100  # in each round, for each server in turn


async def timed_roll(sockets, line=LINE):
    """The first socket rolls. The clients parse nothing, so that they hide little of the server's cost."""
    frame = json.dumps({"type": "say", "id": secrets.token_hex(8), "text": line})
    start = time.perf_counter()
    await sockets[0].send(frame)
    frames = [await socket.recv(decode=False) for socket in (*sockets, sockets[0])]
    elapsed = time.perf_counter() - start
    assert all(each.startswith(b'{"type":"entry"') for each in frames[:-1]), frames
    assert frames[-1].startswith(b'{"type":"done"'), frames
    return elapsed


async def seated(service, count):
    """A GM and the players, with nothing left to read."""
    seats = await service.table(*(f"P{number}" for number in range(1, count)))
    await seats[0].say(LINE)
    for seat in seats:
        await seat.catch_up()
    return seats


@asynccontextmanager
async def bare_server(path, size, count):
    command = (sys.executable, "-m", "tests.benchmark.bare", path, str(size))
    process = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE)
    try:
        address = f"ws://127.0.0.1:{int(await process.stdout.readline())}"
        yield [await connect(address, proxy=None) for _ in range(count)]
    finally:
        process.kill()
        await process.communicate()


async def run(folder):
    for count, who in ((6, "six clients"), (61, "60 players")):
        async with Service(folder / f"table of {count}") as service:
            seats = await seated(service, count)
            size = len(
                json.dumps(seats[-1].of("entry")[-1], ensure_ascii=False, separators=(",", ":")).encode()
            )
            async with bare_server(folder / f"bare-{count}.sqlite", size, count) as bare:
                ours, theirs = [], []
                for _ in range(ROUNDS):
                    ours += [await timed_roll([seat.socket for seat in seats]) for _ in range(ROLLS)]
                    theirs += [await timed_roll(bare) for _ in range(ROLLS)]
        for name, share, most in (("p50", 0.5, 1.5), ("p99", 0.99, 2)):
            what = f"a public roll to {who}, {name}"
            within(what, percentile(ours, share), percentile(theirs, share), "bare server", most)
