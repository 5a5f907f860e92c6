"""Who sees how much of a roll, at each visibility."""

import pytest

from tests.secrecy.inside import table_file
from tests.secrecy.seeing import assert_receipt, forget_all, heard, heard_entries, numbers, only_entry

ALL, RECEIPT, NOTHING = "all", "receipt", "nothing"


@pytest.mark.parametrize(
    ("roller", "prefix", "visibility", "anna", "boris", "clara"),
    [
        ("anna", "", "public", ALL, ALL, ALL),
        ("anna", "public", "public", ALL, ALL, ALL),
        ("anna", "private", "private", ALL, NOTHING, NOTHING),
        ("anna", "to Boris", "private", ALL, ALL, NOTHING),
        ("anna", "blind", "blind", RECEIPT, NOTHING, NOTHING),
        ("anna", "secret", "blind", RECEIPT, NOTHING, NOTHING),
        ("gm", "", "secret", NOTHING, NOTHING, NOTHING),
        ("gm", "secret", "secret", NOTHING, NOTHING, NOTHING),
        ("gm", "private", "private", NOTHING, NOTHING, NOTHING),
        ("gm", "blind", "blind", NOTHING, NOTHING, NOTHING),
        ("gm", "to Anna", "private", ALL, NOTHING, NOTHING),
        ("gm", "для Anna", "private", ALL, NOTHING, NOTHING),
        ("gm", "public", "public", ALL, ALL, ALL),
    ],
)
async def test_a_roll_live_and_on_replay(table, roller, prefix, visibility, anna, boris, clara):
    sender, second_gm = getattr(table, roller), await table.service.join()
    readers = {
        await table.service.join(seat.token): share
        for seat, share in ((table.anna, anna), (table.boris, boris), (table.clara, clara))
    }
    await forget_all(second_gm)
    await sender.say(f"{prefix} check 12 Stealth -2 dark")

    whole = await only_entry(second_gm)
    assert (whole["visibility"], whole["target"], sum(whole["faces"])) == (visibility, 10, whole["total"])
    for reader, share in readers.items():
        live = await heard(reader)
        assert (await table.service.join(reader.token)).of("entry") == live
        if share == NOTHING:
            assert live == []
        elif share == RECEIPT:
            assert_receipt(*live, "Stealth")
        else:
            assert [(numbers(each), each["text"]) for each in live] == [(numbers(whole), whole["text"])]


@pytest.mark.parametrize(("mode", "visibility"), [("private", "private"), ("secret", "blind")])
async def test_a_players_chat_mode_hides_a_roll(table, mode, visibility):
    assert (await table.anna.roll("3d", visibility=mode))["visibility"] == visibility
    assert await heard(table.boris) == []


async def test_a_tabletops_public_mode_does_not_show_the_gms_roll(table):
    assert (await table.gm.roll("3d", visibility="public"))["visibility"] == "secret"
    assert await heard(table.anna) == []


@pytest.mark.parametrize(
    ("asked", "said", "visibility"),
    [
        ("", "", "public"),
        ("", "private", "private"),
        ("", "blind", "blind"),
        ("private", "public", "private"),
        ("blind", "public", "blind"),
        ("blind", "private", "blind"),
        ("secret", "", "blind"),
    ],
)
async def test_an_answer_is_never_seen_by_more_than_the_gm_chose(table, asked, said, visibility):
    request = await table.gm.roll(f"ask Anna {asked} check 12 Hearing")
    assert await heard(table.boris) == []
    answer = await table.anna.roll(f"{said} answer {request['id']}")
    assert answer["visibility"] == visibility
    assert ("total" in answer) == (visibility != "blind")
    assert len(await heard_entries(table.boris)) == (visibility == "public")


async def test_a_blind_answer_that_the_rules_refuse_gets_the_usual_receipt(table):
    receipts = []
    for modifier in ("-2", "-20"):
        request = await table.gm.roll(f"ask Anna blind check Hearing {modifier} far")
        assert_receipt(receipt := await table.anna.roll(f"answer {request['id']} 12"), "Hearing")
        receipts.append(receipt["card"])
    assert receipts[0] == receipts[1]
    assert "-8" in (await only_entry(table.gm))["text"].replace("−", "-")


async def test_an_asked_table_that_cannot_be_drawn_gets_a_receipt_and_no_reason(table):
    request = await table.gm.roll("ask Anna table vault")
    (table.service.folder / "tables" / "vault.toml").unlink()
    await table.service.take_up_files()
    assert_receipt(await table.anna.roll(f"answer {request['id']}"), None)
    assert "vault" in (await only_entry(table.gm))["text"]


async def test_a_blind_draw_too_large_for_a_card_gets_a_receipt_and_no_reason(table):
    text = table_file("я" * 100, "ю" * 55, "э" * 55)
    await table.gm.ask(type="upload", name="long.toml", text=text, keep=True)
    request = await table.gm.roll(f"ask Anna blind table {'я' * 100} x1000")
    assert_receipt(await table.anna.roll(f"answer {request['id']}"), None)
    assert "too long" in (await only_entry(table.gm))["text"]


async def test_a_secret_condition_joins_only_blind_and_secret_rolls(table):
    await table.gm.say("secret condition -3 will hex")
    assert await heard(table.anna) == []
    for seat, prefix, target in [
        (table.anna, "public", 12),
        (table.anna, "private", 12),
        (table.anna, "blind", 9),
        (table.gm, "to Anna", 12),
        (table.gm, "secret", 9),
    ]:
        await seat.say(f"{prefix} control 12 Greed")
        seen_by_gm = (await table.gm.catch_up())[-1]
        assert seen_by_gm["target"] == target
        assert "hex" in seen_by_gm["text"]  # as a modifier, or as one that was left out
    assert not any("hex" in entry["text"] for entry in await table.anna.catch_up())


@pytest.mark.parametrize(
    "line",
    [
        "secret condition -2 will hex",
        "private condition -2 success hex",
        "condition -2 will hex secret",
        "условие -2 к Воле порча тайно",
        "condition +2 noise chains",
        "condition +1 time delay",
        "condition -1 reaction stench",
    ],
)
async def test_a_secret_condition_comes_and_goes_unseen(table, line):
    await table.gm.say(line)
    assert table.gm.of("state")[-1]["conditions"][0]["secret"]
    await table.gm.say("condition clear")
    assert await heard(table.anna) == []
