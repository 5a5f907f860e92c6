"""One of the GM's tabs does the table's work, and another takes over when it goes."""

import pytest
from playwright.async_api import expect

from tests.foundry.table import API, eventually


async def test_closing_the_hosts_tab_loses_and_doubles_nothing(table, foundry, service):
    gm, anna = await table.seat("Anna")
    hugo = await table.gm("Hugo")
    watcher = await service.join()
    start = foundry.time
    await gm.api("say", "area crypt")
    await gm.api("say", "ask Anna control 12 Greed")
    await anna.api("say", "3d Before")
    await expect(anna.card("Before")).to_be_visible()

    # The tab goes with a card and a move of the clock still on their way to Foundry.
    lost = []
    foundry.intercept = lambda user, message: user == gm.id and "kind" in message and not lost.append(message)
    await anna.api("say", "3d During")
    await hugo.api("say", "turn 2")
    await eventually(lambda: len(lost) == 2)
    await gm.page.close()
    await hugo.until(f"{API}.isHost")
    await eventually(lambda: foundry.time == start + 1200)

    await expect(anna.prompt.locator("fieldset")).to_have_count(1)
    await anna.online()
    await anna.prompt.get_by_role("button", name="Roll").click()
    await expect(anna.prompt).to_be_hidden()
    assert len(await table.settle(hugo, anna)) == 3
    for label in ("Before", "During"):
        await expect(anna.card(label)).to_have_count(1)
    assert sum(len(entry.get("checks", [])) for entry in await watcher.catch_up()) == 2

    # A cleared chat stays cleared, through a new host and a restart.
    await hugo.run("game.messages.flush()")
    for tab in (hugo, anna):
        await expect(tab.cards).to_have_count(0)
    await hugo.state()
    await service.kill()
    await service.start()
    await hugo.reload()
    await anna.online()
    assert await table.settle(hugo, anna) == []
    await expect(anna.cards).to_have_count(1)


@pytest.mark.parametrize("setup", ["14"])
async def test_a_card_that_was_posted_but_not_acknowledged_is_not_doubled(table, foundry):
    gm, anna = await table.seat("Anna")
    second = await table.gm()
    await gm.run("""() => {
        const create = ChatMessage.create;
        ChatMessage.create = (...args) => new Promise(() => create(...args));
    }""")
    await anna.api("say", "3d Once")
    await expect(second.card("Once")).to_be_visible()
    await gm.run("game.socket.disconnect()")
    await second.until(f"{API}.isHost")
    assert len(await table.settle(second, anna)) == 1
    await expect(second.warnings).to_have_count(0)


@pytest.mark.parametrize("setup", ["13"])
async def test_a_roll_whose_answer_foundry_dropped_is_rolled_once(table, foundry):
    gm, anna = await table.seat("Anna")

    def drop_one_entry(user, message):
        if '"entry"' in message.get("payload", {}).get("text", ""):
            foundry.intercept = lambda user, message: False
            return True
        return False

    foundry.intercept = drop_one_entry
    entry = await anna.api("roll", "3d Once")
    assert [message["_id"] for message in await table.settle(gm, anna)] == [entry["id"]]
    assert (await anna.logged()).count(entry["id"]) == 1


@pytest.mark.parametrize("setup", ["13"])
async def test_a_connection_given_up_before_its_welcome_is_closed(table, foundry):
    gm, anna = await table.seat("Anna")
    sent = []
    foundry.intercept = lambda user, message: user == anna.id and sent.append(message["payload"]["op"])
    tabs = [tab for tab, user in foundry.tabs.items() if user == anna.id]
    for _ in range(2):
        foundry.send(tabs, op="emit", channel="module.rollbridge", payload={"op": "host"}, sender=gm.id)
    await eventually(lambda: sent.count("open") >= 2)
    await anna.online()
    entry = await anna.api("roll", "3d")
    await table.settle(gm, anna)
    assert anna.entries().count(entry) == 1
