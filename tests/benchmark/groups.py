"""A secret roll for a party of six beside a single check, from sending it until the GM has its ``done``."""

from tests.benchmark.delivery import seated, timed_roll
from tests.benchmark.report import percentile, within
from tests.support.service import Service

SINGLE = "check 12 Stealth -2 dark"
PARTY = "party check Per-based Traps -2 dark"
ROUNDS = 30
ROLLS = 50  # in each round, of each line in turn


async def run(folder):
    async with Service(folder / "party") as service:
        gm = (await seated(service, 7))[0]
        for number in range(1, 7):
            traps = f", Traps {11 + number}" * (number % 2)
            await gm.say(f'character "Hero {number}" IQ 11, Per {10 + number}{traps}')
            await gm.say(f'character "Hero {number}" player P{number}')
        await gm.catch_up()
        single, party = [], []
        for _ in range(ROUNDS):
            single += [await timed_roll([gm.socket], SINGLE) for _ in range(ROLLS)]
            party += [await timed_roll([gm.socket], PARTY) for _ in range(ROLLS)]
    within(
        "a party roll for six, p50", percentile(party, 0.5), percentile(single, 0.5), "a single check", 1.5
    )
