import asyncio

from tests.server.parts import ids, narrow, roll_all, stalled


async def test_without_after_come_the_newest_100_that_the_seat_may_see(common):
    gm, anna = await common.table("Anna")
    made = await roll_all(gm, ["public 3d", "3d"] * 110)
    assert ids((await common.join()).of("entry")) == made[-100:]
    again = await common.join(anna.token)
    assert ids(again.of("entry")) == made[::2][-100:]
    assert again.of("entry") == (await anna.catch_up())[-100:]
    assert "reset" not in again.frames[-1]


async def test_after_gives_all_that_follows_and_no_more(common):
    gm = await common.join()
    made = await roll_all(gm, ["3d"] * 130)
    for missed in (0, 1, 24, 25, 26, 50, 129):
        again = await common.join(after=made[-missed - 1])
        assert ids(again.of("entry")) == made[130 - missed :]
        assert again.frames[-1] == {"type": "synced"}


async def test_a_hidden_after_resets_just_as_a_made_up_one_does(common):
    gm, anna = await common.table("Anna")
    made = await roll_all(gm, ["public 3d"] * 101 + ["3d"])
    hidden, made_up, empty = [
        await common.join(anna.token, after=after) for after in (made[-1], "x" * 16, "")
    ]
    assert hidden.frames == made_up.frames == empty.frames
    assert ids(hidden.of("entry")) == made[1:-1]
    assert hidden.frames[-1] == {"type": "synced", "reset": True}


async def test_a_replay_larger_than_the_outbox_loses_nothing_while_rolls_go_on(common):
    gm, anna = await common.table("Anna")
    first, *made = await roll_all(gm, ["public 1000d1000000"] * 500)
    reader = await narrow(common)
    await reader.send(type="hello", protocol=1, token=anna.token, after=first)
    await reader.until("entry")
    made += await roll_all(gm, ["public 3d"] * 30)  # the replay is waiting for its reader
    synced = asyncio.create_task(reader.until("synced"))
    while not synced.done():
        made += await roll_all(gm, ["public 3d"] * 3)
    made += await roll_all(gm, ["public 3d"])
    await synced
    assert ids(await reader.catch_up()) == made
    assert len(str(reader.frames)) > 8 * 2**20


async def test_seats_that_come_and_go_amid_rolls_get_each_entry_once(common):
    gm, anna = await common.table("Anna")
    seen = await roll_all(gm, ["public 3d"])
    first = seen[0]
    rolling = asyncio.create_task(roll_all(gm, ["public 3d", "3d"] * 300))
    for _ in range(30):
        again = await common.join(anna.token, after=seen[-1])
        seen += ids(await again.catch_up())
        await again.close()
    made = await rolling
    seen += ids((await common.join(anna.token, after=seen[-1])).of("entry"))
    assert seen == [first, *made[::2]]


async def test_a_line_sent_with_hello_is_answered_after_the_replay(common):
    seat = await common.open()
    await seat.send(type="hello", protocol=1, token=common.token)
    await seat.say("3d")
    assert [frame["type"] for frame in seat.frames[-3:]] == ["synced", "entry", "done"]


async def test_a_few_huge_entries_all_come_before_synced(service):
    gm = await service.join()
    await gm.ask(type="upload", name="saga.tsv", text=f"1\t{'ж' * 1500}\n2\t{'щ' * 1500}\n", keep=True)
    await roll_all(gm, ["table saga x35"] * 20)
    assert ids((await stalled(service, service.token)).of("entry")) == ids(gm.of("entry"))
