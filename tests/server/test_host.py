"""The frames of Foundry's host."""

import pytest

from tests.server.parts import ids, roll_all


async def tab(service, world="w", **hello):
    seat = await service.join(foundry={"world": world}, **hello)
    await seat.until("host")
    return seat


async def report(host, n, time, move=0):
    """The service's clock once it has heard this."""
    await host.send(type="time", n=n, time=time, move=move)
    await host.catch_up()
    return host.of("state")[-1]["now"]


async def posts(host):
    """Acknowledge cards until no more come, and return the ids of all that this tab was given."""
    acknowledged = 0
    await host.catch_up()
    while len(host.of("post")) > acknowledged:
        acknowledged = len(host.of("post"))
        await host.send(type="posted", id=host.of("post")[-1]["entry"]["id"])
        await host.catch_up()
    return ids(post["entry"] for post in host.of("post"))


async def test_the_oldest_tab_is_host_and_hands_over_its_unposted_card(service):
    gm = await service.join()
    await gm.say("public 3d before the first contact")
    first, second, third = [await tab(service) for _ in range(3)]
    assert [each.frames[-1]["host"] for each in (first, second, third)] == [True, False, False]
    made = await roll_all(gm, ["public 3d", "3d", "public 3d", "public 3d"])
    await first.send(type="posted", id=(await first.until("post"))["entry"]["id"])
    assert (await first.until("post"))["entry"]["id"] == made[2]
    await second.send(type="posted", id=made[2])
    await first.send(type="posted", id=made[3])
    await second.catch_up()
    await first.catch_up()
    assert (len(first.of("post")), second.of("post")) == (2, [])
    await first.close()
    assert (await second.until("host"))["host"]
    assert await posts(second) == made[2:]
    assert await posts(third) == []


async def test_a_post_is_the_players_view(common):
    gm, anna = await common.table("Anna")
    host = await tab(common, "views")
    await gm.say("public table crypt loot")
    assert (await host.until("post"))["entry"] == await anna.until("entry") != gm.of("entry")[-1]


async def test_each_worlds_cursor_outlives_the_service_and_a_backlog_is_cut(service):
    host = await tab(service)
    posted = await roll_all(host, ["public 3d"])
    assert await posts(host) == posted
    await host.close()
    waiting = await roll_all(await service.join(), ["public 3d"] * 2)
    await service.kill()
    await service.start()
    host = await tab(service)
    assert await posts(host) == waiting
    await service.kill()
    await service.start()
    backlog = await roll_all(await service.join(), ["public 3d"] * 205)
    host, other = await tab(service), await tab(service, "other")
    assert await posts(host) == backlog[-200:]
    await host.close()
    await other.until("host")
    assert await posts(other) == []


async def test_reports_move_the_clock_once_and_stale_ones_not_at_all(service):
    host, other = await tab(service), await tab(service)
    assert await report(host, 1, 50_000) == 0
    assert await report(host, 2, 50_060.9) == 60
    assert await report(host, 2, 50_120) == 60
    assert await report(other, 9, 90_000) == 60
    assert await report(host, 3, 40_000) == 60
    assert await report(host, 4, 40_006) == 66
    await host.say("turn")
    assert host.of("set_time") == [{"type": "set_time", "move": 1, "time": 40_606}]
    assert await report(host, 5, 41_000, move=0) == 666
    assert await report(host, 6, 40_606, move=1) == 666
    assert await report(host, 7, 40_610, move=1) == 670
    await host.say("skip 1 minute")
    assert host.of("set_time")[-1] == {"type": "set_time", "move": 2, "time": 40_670}
    assert [entry["kind"] for entry in host.of("entry")] == ["time", "time"]
    assert not other.of("set_time")


@pytest.mark.parametrize("restart", [False, True])
async def test_a_move_made_with_no_host_follows_the_next_first_report(service, restart):
    host = await tab(service)
    await report(host, 1, 1000)
    await host.close()
    await (await service.join()).say("wait 1 hour")
    if restart:
        await service.kill()
        await service.start()
    host = await tab(service)
    assert await report(host, 1, 1000, host.frames[-1]["move"]) == 3600
    assert [frame["time"] for frame in host.of("set_time")] == [4600]


async def test_rounds_and_scenes_count_from_the_host_alone(service):
    gm, anna = await service.table("Anna")
    host = await tab(service)
    await gm.say("area arena every none rounds 1")
    await host.send(type="scene", id="s1", name="Arena")
    await host.catch_up()
    await gm.say("tie arena")
    await gm.say("area none")
    for sender, checks in ((anna, 0), (gm, 0), (host, 2)):
        for scene in ("s2", "s1"):
            await sender.send(type="scene", id=scene, name="Arena")
        for number in (1, 2, 2, 1, 3):
            await sender.send(type="round", combat="c", round=number)
        await sender.catch_up()
        assert sum(len(entry.get("checks", ())) for entry in await gm.catch_up()) == checks
    assert gm.of("state")[-1]["gm"]["area"] == "arena"
    assert not anna.of("error")
