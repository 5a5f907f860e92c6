"""What follows a roll: revealing it, striking it, and the end of its timer."""

import re
from itertools import count, pairwise

import pytest

from bridge.server.engine import new_id
from tests.secrecy.seeing import forget_all, heard, heard_entries, numbers, only_entry, words


async def test_a_revealed_roll_is_a_new_entry_with_its_own_id_and_time(table):
    table.service.running.hub.engine.context.now = count(0, 60_000).__next__
    roll = await table.gm.roll("check 12 Stealth -2 dark")
    await table.gm.say(f"reveal {roll['id']}")
    for seat in (table.anna, table.boris):
        shown = await only_entry(seat)
        assert (numbers(shown), shown["revealed"], shown["visibility"]) == (numbers(roll), True, "public")
        assert shown["time"] > roll["time"]
        assert roll["id"] not in str(seat.frames)


async def test_the_outcome_alone_has_no_dice_target_or_modifier(table):
    roll = await table.gm.roll("check 12 Stealth -2 dark = 3 3 3")
    await table.gm.say(f"reveal {roll['id']} outcome")
    shown = await only_entry(table.anna)
    assert numbers(shown) == {"outcome": "success"}
    assert not re.search(r"\d|dark", words(shown))


async def test_a_reveal_to_one_player_reaches_no_other(table):
    roll = await table.boris.roll("blind check 12 Hearing")
    await table.gm.say(f"to Anna reveal {roll['id']}")
    assert (await only_entry(table.anna))["target"] == 12
    assert await heard(table.boris) == await heard(table.clara) == []


@pytest.mark.parametrize("how", ["", "outcome"])
async def test_a_preview_sends_nothing_and_is_what_players_would_get(table, how):
    await table.gm.say("secret condition -1 will hex")
    roll = await table.gm.roll("control 12 Greed")
    preview = (await table.gm.say(f"preview {roll['id']} {how}"))["preview"]
    assert await heard(table.anna) == []
    await table.gm.say(f"reveal {roll['id']} {how}")
    assert words(await only_entry(table.anna)) == words(preview)
    assert "hex" not in words(preview)


@pytest.mark.parametrize("verb", ["reveal", "preview", "strike"])
async def test_a_player_cannot_reveal_or_strike_even_their_own_roll(table, verb):
    roll = await table.anna.roll("blind 3d")
    assert (await table.anna.refused(f"{verb} {roll['id']}"))["code"] == "not_allowed"


@pytest.mark.parametrize(
    ("roller", "prefix", "anna", "boris"),
    [
        ("gm", "secret", False, False),
        ("gm", "to Anna", True, False),
        ("anna", "private", True, False),
        ("anna", "blind", True, False),
        ("anna", "public", True, True),
    ],
)
async def test_a_strike_is_told_to_those_who_saw_the_entry(table, roller, prefix, anna, boris):
    roll = await getattr(table, roller).roll(f"{prefix} 3d")
    await forget_all(table.anna, table.boris)
    await table.gm.say(f"strike {roll['id']}")
    for seat, told in ((table.anna, anna), (table.boris, boris)):
        assert [frame["strikes"] for frame in await heard(seat)] == [[roll["id"]]] * told


async def test_striking_a_revealed_roll_names_the_copy_alone(table):
    roll = await table.gm.roll("3d")
    copy = await table.gm.roll(f"to Anna reveal {roll['id']}")
    await table.gm.say(f"strike {roll['id']}")
    assert [entry.get("strikes") for entry in await heard_entries(table.anna)] == [None, [copy["id"]]]
    assert await heard(table.boris) == []


@pytest.mark.parametrize("ending", ["wait 1 hour", "end Glow"])
@pytest.mark.parametrize(
    ("roller", "line", "then", "anna", "boris"),
    [
        ("anna", "effect", "", True, True),
        ("anna", "private effect", "", True, False),
        ("anna", "blind effect", "", False, False),
        ("anna", "blind effect", "to Boris reveal", False, True),
        ("gm", "effect curse", "", False, False),
        ("gm", "to Anna effect", "", True, False),
        ("gm", "effect curse", "to Anna reveal", True, False),
        ("gm", "effect curse", "reveal", True, True),
    ],
)
async def test_a_timer_and_its_end_show_to_those_who_saw_its_total(
    table, roller, line, then, anna, boris, ending
):
    roll = await getattr(table, roller).roll(f"{line} 1d+1 min Glow")
    if then:
        await table.gm.say(f"{then} {roll['id']}")
    seats = {table.gm: True, table.anna: anna, table.boris: boris}
    await forget_all(*seats)
    for seat, sees in seats.items():
        assert [timer["label"] for timer in seat.of("state")[-1]["timers"]] == ["Glow"] * sees
    await table.gm.say(ending)
    for seat, sees in seats.items():
        assert [each["label"] for each in await seat.catch_up() if each["kind"] == "timer"] == ["Glow"] * sees


def test_ids_are_random_so_they_count_nothing():
    ids = [new_id() for _ in range(4000)]
    assert len(set(ids)) == len(ids)
    assert all(re.fullmatch("[A-Za-z0-9]{16}", each) for each in ids)
    # Each place takes each of the 62 characters. By chance, one would be missing once in 10**25 runs.
    assert {len(set(column)) for column in zip(*ids, strict=True)} == {62}
    assert 1500 < sum(earlier < later for earlier, later in pairwise(ids)) < 2500


async def test_only_a_wandering_check_has_monsters_to_reveal(table):
    door = await table.gm.roll("door")
    assert (await table.gm.refused(f"reveal {door['id']} monsters"))["code"] == "conflict"


@pytest.mark.parametrize("line", ["3d to Boris", "check 12 Stealth -2 dark to Boris", "3к для Boris"])
async def test_a_whisper_written_last_is_not_rolled_in_public(table, line):
    assert "to Boris" in (await table.anna.refused(line))["message"]
    assert await heard(table.clara) == []
    for meant in (f"public {line}", "damage 1d cut to Boris", "check 12 Climbing to safety"):
        assert (await table.anna.roll(meant))["visibility"] == "public"
