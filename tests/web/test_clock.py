"""Time, noise, areas and encounters."""

from playwright.async_api import expect


async def test_the_buttons_move_the_clock_and_players_learn_only_the_time(bot, gm, player):
    anna, bar = await player("Anna"), gm.page.locator(".bar")
    await expect(gm.button("Undo")).to_be_disabled()
    await bot.say("area crypt target 2")
    await gm.page.get_by_label("The party's area").select_option("crypt")
    for button, time in ("Turn", "08:10"), ("Hour", "09:10"), ("Rest", "17:10"), ("Undo", "09:10"):
        await gm.press(button)
        await expect(gm.clock).to_have_text(f"Day 1, {time}")
    await expect(gm.page.locator(".rb-struck")).to_contain_text("Rest")
    for way, time in ("Wait", "09:40"), ("Linger", "10:10"), ("Rest", "10:40"), ("Skip", "11:10"):
        await gm.press("More", bar)
        await gm.submit(way)
        await expect(anna.clock).to_have_text(f"Day 1, {time}")
    await gm.press("More", bar)
    await gm.dialog.get_by_label("How long", exact=True).fill("1.5")
    await gm.dialog.get_by_label("How long: unit").select_option("hours")
    await gm.submit("Wait")
    await expect(gm.button("Undo")).to_contain_text("Waiting, 1 hour 30 minutes")

    await gm.press("More", bar)
    await gm.press("Set the clock")
    await gm.dialog.get_by_label("Dusk").fill("late")
    await gm.press("Save")
    await expect(gm.dialog.get_by_role("alert")).to_contain_text("such as 06:30")
    await gm.dialog.get_by_label("Dusk").fill("8 pm")
    await gm.dialog.get_by_label("Time of day").fill("15:05")
    await gm.submit("Save")
    await expect(anna.clock).to_have_text("Day 1, 15:05")
    for until, time in ("dusk", "Day 1, 20:00"), ("time", "Day 2, 06:00"):
        await gm.press("More", bar)
        await gm.dialog.get_by_role("combobox", name="Until").select_option(until)
        await gm.submit("Skip")
        await expect(anna.clock).to_have_text(time)
    await expect(anna.cards).to_have_count(0)
    assert "crypt" not in "".join(anna.received)


async def test_noise_waits_for_the_next_check(bot, gm):
    await bot.say("area crypt")
    waiting = gm.page.locator(".outlook mark")
    await gm.press("Noise")
    await gm.submit("explosion +5")
    await expect(waiting).to_contain_text(["+5"])
    await gm.press("Noise")
    await gm.submit("Clear the noise")
    await expect(waiting).to_have_count(0)
    await gm.press("Noise")
    await gm.dialog.get_by_label("Reason").fill("singing")
    await gm.page.keyboard.press("Enter")
    await expect(waiting).to_contain_text(["singing"])
    assert (await gm.entry_from(gm.press("Turn")))["checks"][0]["target"] == 8
    await expect(waiting).to_have_count(0)


async def test_an_encounter_stops_the_clock_and_stays_in_sight(service, bot, visit):
    await bot.say("area crypt target 18")
    await bot.say("area crypt")
    gm = await visit(service.link, width=420)
    banner, alarm = gm.page.locator(".encounter"), gm.page.locator(".log [data-rb-tone=alert] .rb-headline")
    monsters = (await gm.entry_from(gm.press("Hour")))["checks"][0]["rows"][0]
    await expect(gm.clock).to_have_text("Day 1, 08:10")
    await expect(alarm).to_be_in_viewport()
    await expect(banner).to_be_hidden()

    for _ in range(8):
        await bot.say("3d")
    await expect(banner).to_contain_text(monsters)
    await expect(banner).to_be_in_viewport()
    await gm.press("Tables")
    await banner.get_by_text(monsters).click()
    await expect(alarm).to_be_in_viewport()
    await expect(banner).to_be_hidden()

    await gm.press("Tables")
    await expect(banner).to_be_visible()
    await gm.press("Undo")
    await expect(banner).to_have_count(0)
    await gm.press("Rest")
    await expect(gm.clock).to_have_text("Day 1, 10:00")
    await expect(banner).to_be_visible()
    await gm.press("Close", banner)
    await expect(banner).to_have_count(0)


async def test_the_area_editor(bot, gm):
    async def saved():
        await bot.catch_up()
        return next(area for area in bot.of("state")[-1]["gm"]["areas"] if "none left" in area["name"])

    def field(label, **options):
        return gm.dialog.get_by_label(label, **options).first

    await gm.press("Areas")
    await gm.press("New area")
    await field("Name").fill("Crypt")
    await gm.press("Save")
    await expect(gm.dialog.get_by_role("alert")).to_contain_text("already")
    await field("Name").fill("none left")
    await field("Check every", exact=True).fill("1")
    await field("Check every: unit").select_option("hours")
    await field("Monsters appear").fill("9")
    await field("Table of monsters").select_option("crypt monsters")
    await field("In combat").fill("5")
    await field("Check at every noise").check()
    await gm.submit("Save")
    wanted = {"every": 3600, "target": 9, "table": "crypt monsters", "rounds": 5, "on_noise": True}
    assert (await saved()).items() >= wanted.items()

    row = gm.page.locator(".area", has_text="none left")
    await gm.press("Enter", row)
    await expect(gm.page.locator(".outlook")).to_have_text("Next check in 1 hour 37.5% an hour")
    await gm.press("Edit", row)
    await gm.dialog.get_by_role("combobox", name="While resting", exact=True).first.select_option("own")
    await gm.dialog.get_by_label("While resting, every", exact=True).first.fill("4")
    await gm.dialog.get_by_label("At a random time").first.check()
    await gm.dialog.get_by_label("The night is different").check()
    await gm.dialog.locator("fieldset").get_by_label("Monsters appear").fill("")
    await gm.press("Save")
    await expect(gm.dialog.get_by_role("alert")).to_contain_text("fill this in")
    await gm.dialog.locator("fieldset").get_by_label("Monsters appear").fill("12")
    await gm.submit("Save")
    wanted |= {"rest": 4 * 3600, "at_random": True, "night": {"target": 12}}
    assert (await saved()).items() >= wanted.items()
    await gm.press("Edit", row)
    await gm.dialog.get_by_label("Name").fill("none left at night")
    await gm.dialog.get_by_label("Check every", exact=True).first.fill("")
    await gm.dialog.get_by_role("combobox", name="While resting", exact=True).first.select_option("none")
    await gm.dialog.get_by_label("The night is different").uncheck()
    await gm.submit("Save")
    changed = await saved()
    assert (changed["name"], changed["rest"], changed.get("night")) == ("none left at night", 0, None)
    await expect(gm.page.locator(".outlook")).to_have_text("No checks by the clock here")

    await gm.press("Leave", row)
    await expect(gm.page.get_by_label("The party's area")).to_have_value("")
    await gm.page.get_by_label("The party's area").press("ArrowDown")
    await gm.press("Remove", row)
    await gm.submit("Remove")
    await expect(row).to_have_count(0)
    await expect(gm.card("enters “crypt”")).to_have_count(0)
    await gm.press("Take back", gm.newest)
    await expect(row).to_have_count(1)


async def test_a_tabletops_scene_and_long_jump_wait_for_the_gm(service, gm):
    host = await service.join(foundry={"world": "w"})
    move = (await host.until("host"))["move"]
    await host.send(type="scene", id="s1", name="Catacombs")
    await gm.press("Areas")
    await gm.page.get_by_label("Foundry's scene “Catacombs” leads to").select_option("crypt")
    await expect(gm.card("Catacombs")).to_be_visible()
    await host.say("area crypt")
    await host.send(type="time", n=1, time=0, move=move)
    await host.send(type="time", n=2, time=86400, move=move)
    await expect(gm.page.locator(".prompt")).to_contain_text("144 wandering checks")
    await gm.press("No, skip them")
    await expect(gm.page.locator(".prompt")).to_have_count(0)
    await expect(gm.clock).to_have_text("Day 2, 08:00")
