"""Rolls at the table while strangers flood the players' port. All of it is on loopback, and bounded."""

import asyncio
import subprocess
import sys
import time
from contextlib import suppress

from tests.benchmark.delivery import timed_roll
from tests.benchmark.report import duration, percentile, row
from tests.support.service import Service

SECONDS = 5  # of each kind of flood
PAUSE = 0.01  # between rolls, so that they fall at any point of the flood's work
STRANGERS = 500  # at once
ATTEMPTS = 2_000  # by each, at most
MOST_DELAY = 0.005  # seconds that a flood may add to the slowest rolls in a hundred

_UPGRADE = (
    b"GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
_HELLO = b'{"type":"hello","protocol":1,"token":"wrong"}'
FLOODS = {
    "page requests": b"GET / HTTP/1.1\r\nHost: x\r\n\r\n",
    "silent sockets": _UPGRADE,
    "wrong tokens": _UPGRADE
    + bytes([0x81, 0x80 | len(_HELLO), 0, 0, 0, 0])
    + _HELLO
    + b"\x88\x80"
    + bytes(4),
    "pings": _UPGRADE + (b"\x89\x80" + bytes(4)) * 2_000,
}


async def flood(port, kind):
    """In a process of its own. Prints a line when it begins, and then how many connections were served."""
    served = 0

    async def stranger():
        nonlocal served
        for _ in range(ATTEMPTS):
            with suppress(OSError):
                reader, writer = await asyncio.open_connection("127.0.0.1", port)
                try:
                    writer.write(FLOODS[kind])
                    with suppress(ConnectionError):
                        await reader.read()
                    served += 1
                finally:
                    writer.transport.abort()

    print(flush=True)
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*(stranger() for _ in range(STRANGERS))), SECONDS)
    print(served)


async def rolls(sockets):
    times, end = [], time.monotonic() + SECONDS
    while time.monotonic() < end:
        times.append(await timed_roll(sockets))
        await asyncio.sleep(PAUSE)
    return times


async def run(folder):
    async with Service(folder / "campaign", "--players-port", "0") as service:
        banner = await service.process.stdout.readuntil(b"Ctrl-C")
        port = int(banner.partition(b"only players: http://127.0.0.1:")[2].split()[0])
        gm = await service.join()
        service.ws = f"ws://127.0.0.1:{port}/ws"
        seats = [gm] + [await service.join((await gm.say(f"invite P{each}"))["token"]) for each in range(5)]
        for seat in seats:
            await seat.catch_up()
        sockets = [seat.socket for seat in seats]
        calm = await rolls(sockets)
        for kind in FLOODS:
            command = (sys.executable, "-m", "tests.benchmark.online", str(port), kind)
            flooder = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE)
            await flooder.stdout.readline()
            flooded = await rolls(sockets)  # a player who was dropped would end the benchmark with an error
            served = int((await flooder.communicate())[0])
            what = f"a roll to five online players, under {kind} ({served // SECONDS} a second)"
            for name, share in (("p50", 0.5), ("p99", 0.99)):
                ours, usual = percentile(flooded, share), percentile(calm, share)
                target = f"at most {duration(MOST_DELAY)} more, and nobody dropped"
                beside = f"{duration(usual)} (no flood)"
                row(
                    f"{what}, {name}",
                    duration(ours),
                    beside,
                    f"{ours / usual:.2f}",
                    target,
                    ours - usual <= MOST_DELAY,
                )


if __name__ == "__main__":
    asyncio.run(flood(int(sys.argv[1]), sys.argv[2]))
