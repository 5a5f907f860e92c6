"""The GM screen in a Foundry window, and the import of the world's tables."""

from playwright.async_api import expect

from tests.foundry.table import eventually


async def test_the_screen_opens_in_a_window_or_else_in_a_tab(table, foundry, service):
    gm, anna = await table.seat("Anna")
    await expect(anna.page.locator("[data-tool=rollbridge-screen]")).to_have_count(0)
    await anna.page.keyboard.press("Shift+G")
    await expect(anna.log).to_be_visible()

    # A new world has no scene, and so no working toolbar.
    start = foundry.time
    await gm.page.locator("#actors").get_by_role("button", name="Rollbridge: GM screen").click()
    screen = gm.page.frame_locator("#rollbridge-screen iframe")
    await screen.get_by_role("button", name="Turn").first.click()
    await eventually(lambda: foundry.time == start + 600)

    await gm.create("Scene", _id="town", name="Town", active=True)
    await gm.page.locator("[data-tool=rollbridge-log]").click()
    await expect(gm.log).to_be_attached()

    foundry.headers = {"Content-Security-Policy": "frame-src 'none'"}
    await gm.reload()
    async with gm.page.context.expect_page() as opened:
        await gm.page.keyboard.press("Shift+G")
    await expect((await opened.value).get_by_role("button", name="Turn").first).to_be_visible()
    await expect(gm.page.locator("#rollbridge-screen")).to_contain_text("its own tab")
    assert service.token not in await anna.everything()


def roll_table(name, *results, formula="1d2"):
    rows = [{"type": "text", "range": [1, 2], "weight": 1} | result for result in results]
    return {"_id": name.replace("/", "").ljust(16, "0"), "name": name, "formula": formula, "results": rows}


async def test_the_worlds_tables_are_imported_at_one_click(table):
    gm = await table.gm()
    imports = gm.page.get_by_role("button", name="Import to Rollbridge")
    await imports.click()
    await expect(gm.card("no RollTables")).to_be_visible()

    pearls = roll_table("Pearls", {"name": "", "description": "<p>A black pearl</p>"})
    link = {"type": "document", "name": "Pearls", "documentUuid": f"RollTable.{pearls['_id']}"}
    for data in (roll_table("Hoard/1", link), pearls, roll_table("Empty")):
        await gm.create("RollTable", **data)
    await imports.click()
    report = gm.card("Imported: 2 of 3")
    await expect(report).to_contain_text("Players can read the copies left in Foundry")
    await expect(report).to_contain_text("Empty")
    assert (await gm.api("roll", 'table "Hoard/1"'))["rows"] == ["A black pearl"]

    await gm.update("RollTable", **roll_table("Pearls", {"name": "A pink pearl"}))
    await imports.click()
    replace = gm.page.get_by_role("button", name="Replace them")
    await expect(replace).to_be_visible()
    assert (await gm.api("roll", "table Pearls"))["rows"] == ["A black pearl"]
    await replace.click()
    await expect(gm.card("Imported: 2 of 2")).to_be_visible()
    assert (await gm.api("roll", "table Pearls"))["rows"] == ["A pink pearl"]
