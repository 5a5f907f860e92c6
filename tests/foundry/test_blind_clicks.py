"""A blind roll from one of the Game Aid's sheets or formulas."""

from playwright.async_api import expect

from tests.foundry.table import eventually, with_game_aid

pytestmark = with_game_aid

SHEET = {
    "hearing": 13,
    "frightcheck": 12,
    "currentdodge": 9,
    "swing": "1d+2",
    "skills": {"00000": {"name": "Traps", "level": 15}, "00001": {"name": "Search", "level": 11}},
    "melee": {"00000": {"name": "Axe", "level": 14, "parry": "10U"}},
}
FORMULAS = [
    ({"type": "skill-spell", "name": "Traps", "mod": "-2", "desc": "rust"}, ("check", "Traps", 13)),
    (
        {
            "type": "skill-spell",
            "name": "Search",
            "next": {"type": "attack", "name": "Axe", "blindroll": True},
        },
        ("check", "Axe", 14),
    ),
    ({"type": "attribute", "name": "Dodge", "path": "currentdodge"}, ("defend", "Dodge", 9)),
    ({"type": "weapon-parry", "name": "Axe"}, ("defend", "Axe", 10)),
    ({"type": "controlroll", "target": 12, "desc": "Greed -5"}, ("control", "Greed -5", 12)),
    ({"type": "roll", "formula": "2d6-1!", "desc": "luck"}, ("dice", "luck", None)),
    ({"type": "derivedroll", "derivedformula": "sw", "formula": "+1"}, ("dice", None, None)),
]
PERFORM = "(action) => GURPS.performAction(action, game.user.character, {})"


def leaks(tab):
    """How many of the Game Aid's rolls a user's browser has been told of."""
    return sum("setLastTargetedRoll" in text for text in tab.table.foundry.received[tab.id])


async def click(tab, name, *modifiers):
    await tab.page.locator(f".rollable[data-otf$='{name}']").click(modifiers=list(modifiers))


async def test_a_blind_click_goes_to_the_service_and_no_other_does(table, foundry, service):
    gm, anna, boris = await table.seat("Anna", "Boris", offer=True)
    await anna.play_as(gm, "Miao", **SHEET)
    await anna.run("GURPS.openSheet(game.user.character)")
    watcher = await service.join()

    async def rolled(action):
        await action
        entry = await watcher.until("entry", visibility="blind")
        assert (entry["by"], entry["speaker"]) == ("Anna", "Miao")
        return entry["kind"], entry.get("label"), entry.get("target")

    # Until the GM agrees, both routes tell Boris.
    await click(anna, "hearing", "Control")
    await click(anna, "Traps", "Control")
    await eventually(lambda: leaks(boris) == 2)
    await gm.page.get_by_role("button", name="Keep blind rolls secret").click()
    await anna.until("game.settings.get('rollbridge', 'blindClicks')")

    await anna.run("GURPS.ModifierBucket.addModifier(-3, 'din')")
    assert await rolled(click(anna, "hearing", "Control")) == ("check", "hearing", 10)
    assert await rolled(click(anna, "Traps", "Control")) == ("check", "Traps", 15)
    await gm.run("game.settings.set('gurps', 'shift-click-blind', true)")
    await anna.state()
    assert await rolled(click(anna, "Search", "Shift")) == ("check", "Search", 11)
    await anna.set_mode("blind")
    assert (await rolled(click(anna, "frightcheck")))[::2] == ("fright", 12)
    await anna.set_mode("public")
    for action, expected in FORMULAS:
        assert await rolled(anna.run(PERFORM, action | {"blindroll": True})) == expected
    assert await anna.run(PERFORM, FORMULAS[0][0] | {"blindroll": True}) is False
    assert not any("faces" in entry for entry in anna.entries())

    await gm.run("GURPS.openSheet(game.actors.contents[0])")
    await click(gm, "Traps", "Control")
    await expect(gm.card("Miao (GM)")).to_contain_text("GM only")
    await boris.state()
    assert (leaks(boris), len(foundry.messages), boris.entries()) == (2, 2, [])

    await click(anna, "hearing")
    await click(anna, "Traps")
    await eventually(lambda: leaks(boris) == 4)

    await service.kill()
    await anna.offline()
    await click(anna, "hearing", "Control")
    await expect(anna.warnings.last).to_contain_text("Nothing was rolled")
    assert (leaks(boris), len(foundry.messages)) == (4, 4)


async def test_an_unknown_game_aid_is_left_alone_and_the_gm_is_told(table):
    gm = await table.gm(query="&aid=unknown")
    told = gm.card("rolls in a way that Rollbridge doesn't know")
    await expect(told).to_have_count(1)
    await gm.run("game.settings.set('rollbridge', 'blindClicks', true)")
    await gm.reload()
    await expect(told).to_have_count(1)
    await gm.type("/df doctor")
    await expect(gm.card("Rollbridge doctor")).to_contain_text("✗ Blind rolls from sheets stay secret")
    assert await gm.run(PERFORM, {"type": "controlroll", "target": 12, "blindroll": True}) is True
