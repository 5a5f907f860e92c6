"""The GM asks for a roll."""

from playwright.async_api import expect


async def test_a_request_prompts_each_player_once(table):
    gm, anna, boris = await table.seat("Anna", "Boris")
    await gm.type("/df ask Anna control 12 Greed")
    await expect(anna.prompt).to_contain_text("Greed")
    assert "Greed" not in await boris.everything()

    # It outlasts a closed window and a reload.
    await anna.prompt.locator(".close").click()
    await anna.type("/df")
    await expect(anna.prompt).to_be_visible()
    await anna.reload()
    await anna.prompt.get_by_role("button", name="Give in").click()
    await expect(anna.prompt).to_be_hidden()
    await expect(boris.card("Greed")).to_be_visible()
    assert anna.entries()[-1]["outcome"] == "gave_in"

    await gm.type("/df ask all blind check Hearing -3 XMUFFLEDX")
    await anna.prompt.get_by_role("spinbutton").fill("13")
    await anna.page.keyboard.press("Enter")
    await expect(anna.prompt).to_be_hidden()
    heard = (await gm.api("say", "log"))["log"][-1]
    assert (heard["by"], heard["visibility"], heard["target"]) == ("Anna", "blind", 10)
    assert "XMUFFLEDX" not in await anna.everything()
    assert not any("faces" in entry for entry in anna.entries())

    await expect(boris.prompt).to_contain_text("Hearing")
    [request] = (await gm.state())["requests"]
    await gm.api("say", f"cancel {request['id']}")
    await expect(boris.prompt).to_be_hidden()
    await expect(gm.prompt).to_be_hidden()
