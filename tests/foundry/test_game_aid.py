"""The GURPS Game Aid's actors and Modifier Bucket."""

from playwright.async_api import expect

from tests.foundry.table import with_game_aid, without_game_aid

BUCKET = "GURPS.ModifierBucket"


def listed(*items):
    return {f"{number:05}": item for number, item in enumerate(items)}


SHEET = {
    "attributes": {"WILL": {"value": 11, "import": 9}},
    "hearing": 13,
    "ads": listed(
        {"name": "Greed", "cr": 12, "points": -15},
        {"name": "Luck (15)", "cr": None, "points": 15},
        {"name": "Bloodlust", "cr": 1},
        {"name": "Old", "collapsed": listed({"name": "Bad Temper", "notes": "[CR: 9 (Often): Bad Temper]"})},
        {"name": "Open", "contains": listed({"name": "Обжорство", "notes": "[Кб: 6 (Редко)]"})},
        {"name": "Curious [CR: 15 or less]", "notes": ""},
        {"name": "Gambling (12)", "points": -5},
    ),
    "skills": listed(
        {"name": "Thief", "level": "", "contains": listed({"name": "Lockpicking/TL3", "level": 15})},
        {"name": "Survival (Desert)", "level": 10},
        {"name": "Survival (Woods)", "level": 14},
    ),
}


@with_game_aid
async def test_numbers_come_from_the_sheet(table):
    gm, anna = await table.seat("Anna")
    await anna.play_as(gm, "Miao", **SHEET)

    await anna.type("/df control")
    picker = anna.page.locator("#rollbridge-control")
    names = ["Greed (12)", "Bad Temper (9)", "Обжорство (6)", "Curious (15)", "Gambling (12)"]
    await expect(picker.get_by_role("button")).to_have_text(names)
    await expect(picker).to_contain_text("Bloodlust: gives in")
    await picker.get_by_role("button", name="Bad Temper").click()
    await expect(gm.card("Bad Temper")).to_contain_text("Miao")
    await anna.state()
    assert anna.entries()[-1]["target"] == 9

    asked = {
        "check Lockpicking": "15",
        "check Воля": "11",
        "check hearing": "13",
        'check "Survival (Woods)"': "14",
        "check Survival": "",
        "control Greed": "12",
    }
    for roll in asked:
        await gm.api("say", f"ask Anna {roll}")
    numbers = anna.prompt.get_by_role("spinbutton")
    await expect(numbers).to_have_count(len(asked))
    assert await numbers.evaluate_all("(all) => all.map((input) => input.value)") == [*asked.values()]
    await anna.prompt.get_by_role("button", name="Roll").first.click()
    await expect(numbers).to_have_count(len(asked) - 1)
    assert anna.entries()[-1]["target"] == 15

    # In the Game Aid 1.0, traits are items.
    await anna.run("game.actors.contents[0].system.allAdsV2 = [{name: 'Pride', system: {cr: 6}}]")
    await anna.type("/df самоконтроль")
    await expect(picker.get_by_role("button")).to_have_text(["Pride (6)"])


@with_game_aid
async def test_the_bucket_is_used_up_only_by_a_roll_that_took_it(table):
    gm, anna = await table.seat("Anna")

    async def rolled(line, then=""):
        """The target or total of the roll, and what is left in the bucket."""
        count = len(anna.frames())
        await anna.run(f"(line) => {{ ui.chat.processMessage(`/df ${{line}}`); {then} }}", line)
        await anna.state()
        await anna.state()
        entries = [frame for frame in anna.frames()[count:] if frame["type"] == "entry"]
        left = await anna.run(f"{BUCKET}.modifierStack.modifierList.map((item) => item.modint)")
        return [entry.get("target", entry["total"]) for entry in entries], left

    await anna.run(f"{BUCKET}.addModifier(-2, '<b>dark</b>'); {BUCKET}.addModifier(3, 'will of iron')")
    assert await rolled("chekc 12") == ([], [-2, 3])
    assert await rolled("effect 2d HP") == ([sum(anna.entries()[-1]["faces"])], [-2, 3])
    assert await rolled("check 12", then="ui.chat.processMessage('/df check 12')") == ([13, 12], [])
    assert "dark" in anna.entries()[-2]["text"]
    assert "<b>" not in anna.entries()[-2]["text"]

    # A click on a sheet that was given up leaves its own modifiers behind.
    await anna.run(
        f"{BUCKET}.addModifier(4, 'Telegraphic', undefined, true); {BUCKET}.addModifier(-1, 'mud')"
    )
    assert await rolled("check 12 Stealth") == ([11], [4])
    assert await rolled("check 12 Stealth") == ([12], [4])
    await anna.run(f"{BUCKET}.applyMods([])")

    await anna.run(f"{BUCKET}.addModifier(1, 'aim')")
    while_rolling = f"queueMicrotask(() => {BUCKET}.addModifier(2, 'aim'))"
    assert await rolled("check 12", then=while_rolling) == ([13], [2])

    await anna.run(f"{BUCKET}.modifierStack.AUTO_EMPTY = false; {BUCKET}.addModifier(-4, 'rush *Max:9')")
    assert await rolled("check 12") == ([10], [2, -4])
    await expect(anna.warnings.last).to_contain_text("*Max")

    await gm.type("/df check 12 XSECRETX")
    await expect(gm.card("XSECRETX")).to_be_visible()
    received = await anna.everything()
    assert "XSECRETX" not in received
    assert "system.gurps" not in received


@without_game_aid
async def test_another_systems_actors_are_left_alone(table):
    gm, anna = await table.seat("Anna")
    await anna.play_as(gm, "Miao", **SHEET)
    await gm.api("say", "ask Anna check Lockpicking")
    await expect(anna.prompt.get_by_role("spinbutton")).to_have_value("")
    await anna.type("/df control")
    await expect(anna.warnings.last).to_contain_text("control")
    await expect(gm.card("Game Aid")).to_have_count(0)
