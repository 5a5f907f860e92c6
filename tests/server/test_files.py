"""The running service follows its folder."""

from tests.server.parts import close_code, in_russian


async def test_saved_settings_take_effect_and_spoilt_ones_are_told_to_the_gm_alone(service):
    gm, anna = await service.table("Anna")
    await gm.catch_up()
    settings = service.folder / "campaign.toml"
    settings.write_text('name = "Склеп"\nlanguage = "ru"\nturn_minutes = 1\n', "utf-16")
    assert (await gm.until("state"))["gm"]["campaign"] == "Склеп"
    assert in_russian((await (await service.join()).refused("chek"))["message"])

    settings.write_text("turn_minuts = 5\n", "utf-8")
    assert "turn_minuts" in (await gm.until("entry"))["text"]
    assert (await gm.roll("turn"))["now"] == 60
    assert await anna.catch_up() == []

    settings.unlink()
    assert (await gm.until("state"))["gm"]["turn"] == 600


async def test_the_old_key_stands_until_the_file_holds_a_good_one(service):
    gm, key = await service.join(), service.folder / "gm.key"
    for spoil in (key.unlink, key.touch, lambda: key.write_text("short")):
        spoil()
        assert (await service.join()).frames[0]["role"] == "gm"
    key.write_text("a-key-of-my-own-choosing\r\n")
    assert await close_code(gm) == 4001
    assert (await service.join("a-key-of-my-own-choosing")).frames[0]["role"] == "gm"
