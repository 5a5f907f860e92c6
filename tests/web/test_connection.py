"""Losing the service, and finding it again."""

from playwright.async_api import expect

from tests.web.proxy import Proxy


async def test_a_restart_is_shown_and_loses_nothing(service, gm, player):
    anna = await player("Anna", lang="ru")
    await anna.type("успех 12 Лазание")
    await expect(gm.card("Лазание")).to_have_count(1)
    await gm.field("label").fill("half typed")

    await service.kill()
    await expect(gm.page.locator(".offline")).to_contain_text("Connection lost")
    await expect(anna.page.locator(".offline")).to_contain_text("Связь потеряна")
    await gm.press("Turn")
    await expect(gm.page.locator(".toast")).to_contain_text("nothing was sent")
    await gm.type("door Cellar")
    await expect(gm.page.locator(".command .problem")).to_contain_text("nothing was sent")

    await service.start()
    for tab in gm, anna:
        await tab.online()
        await expect(tab.page.locator(".offline")).to_be_hidden()
        await expect(tab.card("Лазание")).to_have_count(1)
    await expect(gm.page.locator(".toast")).to_have_count(0)
    assert (await gm.entry_from(gm.line.press("Enter")))["label"] == "Cellar"
    await expect(gm.clock).to_have_text("Day 1, 00:00")
    await expect(gm.form).to_contain_text("Check: half typed — 74.1%")


async def test_a_roll_whose_answer_was_lost_is_made_once(service, bot, visit):
    async with Proxy() as proxy:
        proxy.upstream = service.port
        gm = await visit(f"{proxy.url}#{service.token}")
        proxy.drops_answers = True
        await gm.type("check 12 Stealth")
        rolled = await bot.until("entry", label="Stealth")
        proxy.cut()
        await expect(gm.page.locator(".offline")).to_be_visible()
        await bot.say("door Missed")
        proxy.mend()
        await gm.online()
        await gm.entry_from(gm.type("door Last"))
        await expect(gm.cards.locator(".rb-title")).to_have_text(
            ["Door: Last", "Door: Missed", "Check: Stealth"]
        )
        await expect(gm.cards.last).to_have_attribute("data-rb-entry", rolled["id"])
