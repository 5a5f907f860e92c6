"""A line is rolled at once, or not at all."""

import asyncio

from playwright.async_api import expect

# Firefox holds a new WebSocket back for up to a minute after several have failed.
HOLD_SOCKETS = """() => {
    const Real = WebSocket;
    const released = new Promise((resolve) => (globalThis.release = resolve));
    globalThis.WebSocket = class extends Real {
        addEventListener(type, listener) {
            super.addEventListener(type, (event) => released.then(() => listener(event)));
        }
    };
}"""


async def test_lines_typed_while_a_socket_is_held_back_never_run(table, service):
    gm = await table.gm()
    await service.kill()
    await gm.offline()
    await gm.run(HOLD_SOCKETS)
    await service.start()
    await gm.type("/df turn")
    await gm.type("/df turn\n/df turn")
    await expect(gm.card("Nothing was rolled")).to_have_count(3)
    await gm.run("release()")
    await gm.online()
    assert (await gm.state())["now"] == 0


async def test_a_player_learns_that_the_pipe_is_silent_and_the_roll_is_not_made_late(table, foundry):
    gm, anna = await table.seat("Anna")
    foundry.intercept = lambda user, message: message["op"] == "emit"
    await anna.type("/df 3d Lost")
    await expect(anna.warnings.last).to_contain_text("No answer yet to: 3d Lost")
    await asyncio.sleep(4.5)  # the last beat came up to 3 s before the line, which is good for 10 s
    foundry.intercept = lambda user, message: False
    await expect(anna.card("3d Lost")).to_have_count(1)
    assert [frame["code"] for frame in anna.frames() if frame["type"] == "error"] == ["late"]
    assert await table.settle(gm, anna) == []
