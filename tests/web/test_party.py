"""Requests, timers, conditions and remembered rooms, from both sides of the screen."""

from playwright.async_api import expect


async def test_asking_everyone_and_answering_for_the_absent(bot, gm, player):
    anna = await player("Anna", width=360)
    await bot.say("invite Boris")
    await gm.form.get_by_label("Who rolls").select_option("all")
    await gm.field("target").fill("")
    await gm.field("label").fill("Hearing")
    await gm.form.get_by_label("Only me").check()
    await gm.press("Ask")

    request, prompt = gm.section("Requests").get_by_role("listitem"), anna.page.locator(".prompt")
    await request.locator("form", has_text="Boris").get_by_label("Level").fill("9")
    await expect(prompt).to_contain_text("Hearing")
    await prompt.get_by_label("Level").fill("14")
    answer = await gm.entry_from(anna.press("Roll", prompt))
    assert (answer["by"], answer["target"], answer["visibility"]) == ("Anna", 14, "blind")
    await expect(prompt).to_have_count(0)
    await expect(anna.page.locator(".peek")).to_contain_text("Rolled blind")
    await anna.field("label").fill("Next")
    await expect(anna.page.locator(".peek")).to_be_hidden()
    assert '"faces"' not in "".join(anna.received)

    await expect(request).to_contain_text("Answered: Anna")
    answer = await gm.entry_from(gm.press("Roll", request))
    assert (answer["by"], answer["target"]) == ("Boris", 9)
    await expect(request).to_have_count(0)


async def test_giving_in_cancelling_and_roll_and_shout(gm, player):
    anna = await player("Анна", lang="ru", width=360)
    prompt = anna.page.locator(".prompt")
    await gm.choose_roll("control")
    await gm.field("label").fill("Greed")
    await gm.form.get_by_label("Who rolls").select_option(label="Анна rolls")
    await gm.roll()
    assert (await gm.entry_from(anna.press("Поддаться")))["outcome"] == "gave_in"

    await gm.roll()
    await expect(prompt).to_be_visible()
    await gm.entry_from(gm.press("Cancel", gm.section("Requests")))
    await expect(prompt).to_have_count(0)

    await gm.press("Roll and shout")
    await gm.dialog.get_by_label("The question").fill("Any ale?")
    await gm.entry_from(gm.submit("Анна"))
    await expect(prompt).to_contain_text("Any ale?")
    shout = await gm.entry_from(anna.press("Бросить", prompt))
    assert (shout["kind"], shout["by"], shout["visibility"]) == ("shout", "Анна", "public")


async def test_timers_and_conditions_show_to_those_who_may_know(gm, player):
    anna = await player("Anna")
    for name, shown in ("Torch", True), ("Curse", False):
        await gm.press("Start a timer")
        await gm.dialog.get_by_label("Name").fill(name)
        await gm.dialog.get_by_label("Players see it").set_checked(shown)
        await gm.submit("Start")
    for reason, secret in ("whispers", True), ("temple", False):
        await gm.press("Add a condition")
        await gm.dialog.get_by_label("Reason").fill(reason)
        await gm.dialog.get_by_label("Only for these traits").fill("Greed, Bad Temper")
        await gm.dialog.get_by_label("Keep it secret").set_checked(secret)
        await gm.submit("Add")
    await gm.press("Turn")

    known = anna.page.get_by_role("list", name="Timers and conditions").get_by_role("listitem")
    await expect(known).to_contain_text(["Torch: 50 minutes left", "temple"])
    items = gm.page.locator(".pane-party li")
    for text, seen in {"Torch": "Everyone", "Curse": "GM only", "whispers": "GM only"}.items():
        await expect(items.filter(has_text=text).get_by_role("img")).to_have_accessible_name(seen)
    assert (await anna.entry_from(anna.type("control 12 Bad Temper")))["target"] == 10
    assert (await anna.entry_from(anna.type("control 12 Curious")))["target"] == 12

    await gm.press("End", items.filter(has_text="Torch"))
    await gm.press("Clear", items.filter(has_text="temple"))
    await expect(known).to_have_count(0)
    assert [word for word in ("Curse", "whispers") if word in "".join(anna.received)] == []


async def test_one_click_rolls_and_remembered_rooms(gm):
    for button, kind in {"3d": "dice", "Door": "door", "Valuables": "valuables"}.items():
        entry = await gm.entry_from(gm.press(button))
        assert (entry["kind"], entry["visibility"]) == (kind, "secret")
    await gm.press("Roll rooms")
    await gm.dialog.get_by_label("How many").fill("2")
    await gm.dialog.get_by_label("Name").fill("Cell")
    await gm.submit("Roll")
    rooms = gm.section("Remembered rooms").get_by_role("listitem")
    await expect(rooms).to_contain_text(["Cell 1", "Cell 2"])
    await gm.press("Forget", rooms.first)
    await expect(rooms.locator("b")).to_have_text(["Cell 2"])


async def test_a_name_may_hold_what_separates_the_parts_of_a_text(bot, gm, player):
    anna, name = await player("Anna"), "Lore · old — new: odd"
    for line in f'ask Anna check 12 "{name}"', f'area "{name}" every hour', f'door "{name}" = 6':
        await bot.say(line)
    for request in anna.page.locator(".prompt .headed"), gm.page.locator(".request .headed"):
        await expect(request.locator("b")).to_have_text(f"Check: {name}")
        await expect(request.locator("small")).to_have_text("Target 12 · Everyone will see the result")
    await expect(gm.section("Remembered rooms").locator(".headed > *")).to_have_text([name, "Door: Unlocked"])
    await expect(gm.page.locator(".area b").last).to_have_text(name)
