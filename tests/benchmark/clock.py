"""A move of 1,000 checks, from the line to its ``done``, with the commit and the card."""

from tests.benchmark.report import duration, percentile, row
from tests.benchmark.state import timed
from tests.support.service import Service

ROUNDS = 21
AREAS = {
    "the starter crypt": "every 1 turn",
    "random times, another night and conditions": "every 1 turn at random night target 7 table gems",
}


async def run(folder):
    async with Service(folder / "campaign") as service:
        gm = await service.join(changes=True)
        await gm.say("area crypt")
        for what, options in AREAS.items():
            await gm.say(f"area crypt {options}")
            samples = []
            for _ in range(ROUNDS):
                if "night" in options:
                    await gm.say("condition +1 noise bells for 3 days")
                    await gm.say("condition -1 reaction stench in crypt")
                samples.append((await timed(gm, type="say", text="turn 1000"))[0])
            median = percentile(samples, 0.5)
            row(f"a move of 1,000 checks: {what}", duration(median), target="under 100 ms", met=median < 0.1)
