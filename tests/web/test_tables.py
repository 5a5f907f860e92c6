"""Finding, rolling, setting and importing tables."""

from playwright.async_api import expect


def upload(name, text, encoding="utf-8"):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode(encoding)}


async def test_search_roll_chart_and_settings(gm, player):
    anna = await player("Anna")
    rows = gm.page.locator(".table")
    await gm.press("Tables")
    await gm.page.get_by_label("Search tables").fill("MONST crypt")
    await expect(rows.locator("b")).to_have_text(["crypt monsters"])
    entry = await gm.entry_from(gm.press("Roll", rows))
    assert (entry["label"], entry["visibility"]) == ("crypt monsters", "secret")

    await rows.get_by_text("crypt monsters").click()
    bars = gm.dialog.get_by_role("listitem")
    await expect(bars).to_have_count(8)
    await expect(bars.filter(has_text="giant rats")).to_contain_text("24.1%")  # 52 of 216
    await expect(gm.dialog.get_by_label("Better for the party")).to_have_value("high")
    await gm.entry_from(gm.dialog.get_by_label("Better for the party").select_option("low"))
    assert "crypt monsters" not in "".join(anna.received)
    await gm.dialog.get_by_label("Players may roll it").check()
    await expect(rows).to_contain_text("open to players")
    await expect(gm.dialog.get_by_label("Better for the party")).to_have_value("low")

    await anna.choose_roll("table")
    await expect(anna.field("table").locator("option")).to_have_text(["crypt monsters"])
    await expect(anna.button("Modifier", anna.form)).to_have_count(0)
    assert len((await anna.roll())["rows"]) == 1
    await gm.dialog.get_by_label("Players may roll it").uncheck()
    await expect(anna.page.locator("[name=kind][value=table]")).to_have_count(0)
    await expect(anna.field("target")).to_be_visible()


async def test_pasting_previews_first_and_replaces_only_by_choice(service, bot, gm):
    async def first_row():
        return (await bot.roll("table ambush = 1"))["rows"]

    files = set(service.folder.glob("tables/*"))
    await gm.press("Bring your tables")
    await gm.dialog.get_by_label("Name").fill("ambush")
    await gm.dialog.get_by_label("Or paste a table").fill("1-3 Rats\n4-5 Goblins\n6 An ogre")
    bars = gm.dialog.get_by_role("listitem")
    await expect(bars).to_contain_text(["Rats50%", "Goblins33.3%", "An ogre16.7%"])
    assert set(service.folder.glob("tables/*")) == files
    await gm.press("Keep")
    await expect(gm.dialog).to_contain_text("Saved, and ready to roll.")
    assert await first_row() == ["Rats"]

    await gm.dialog.get_by_label("Or paste a table").fill("1-3 Bats\n4-6 Wolves")
    await expect(bars).to_contain_text(["Bats50%", "Wolves50%"])
    await gm.press("Keep")
    await expect(gm.button("Replace")).to_be_focused()
    assert await first_row() == ["Rats"]
    await gm.press("Replace")
    await expect(gm.dialog).to_contain_text("Saved, and ready to roll.")
    assert await first_row() == ["Bats"]


async def test_importing_files_with_a_bad_one_among_them(service, visit):
    gm = await visit(service.link, lang="ru")
    await gm.press("Таблицы")
    await gm.press("Импорт")
    await gm.dialog.locator("[type=file]").set_input_files(
        [
            upload("засада.csv", "к6;Кто\r\n1-3;Крысы\r\n4-6;Волки\r\n", "cp1251"),
            upload("broken.json", '{"name": '),
            upload("deck.toml", 'dice = "1d"\nreplacement = false\n[rows]\n"1-3" = "Ace"\n"4-6" = "King"'),
        ]
    )
    previews = gm.dialog.locator(".preview")
    await expect(previews.first).to_contain_text("Крысы")
    await expect(previews.nth(1).locator(".problem")).to_contain_text("JSON")
    await expect(previews.last).to_contain_text("Ace")
    await gm.press("Сохранить все")
    await expect(gm.dialog.locator(".kept")).to_have_count(2)
    await gm.submit("Закрыть")

    deck = gm.page.locator(".table", has_text="deck")
    await gm.press("Бросить", deck)
    await deck.get_by_text("вытянуто: 1").click()
    await gm.press("Вернуть вытянутые строки")
    await expect(deck).not_to_contain_text("вытянуто")


async def test_a_broken_file_in_the_folder_is_named(service, gm):
    await gm.press("Tables")
    (service.folder / "tables" / "oops.toml").write_text("[rows", "utf-8")
    await expect(gm.page.locator(".pane-tables .warning")).to_contain_text("oops.toml")


async def test_tables_in_the_pages_own_alphabet_come_first(service, visit):
    for lang, first in ("en", "crypt loot"), ("ru", "детали подземелья"):
        gm = await visit(service.link, lang=lang)
        await expect(gm.page.locator(".table b").first).to_have_text(first)
