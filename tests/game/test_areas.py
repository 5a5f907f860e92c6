import pytest

from tests.support.game import ENCOUNTER, MISS, Game


def area(game, name):
    found = next(each for each in game.state().gm.areas if each.name == name)
    return found.every, found.rest, found.target, found.table, found.on_noise, found.rounds


def targets(entry):
    return [check.target for check in entry.checks]


def test_defining_changing_listing_and_removing(game):
    game.play('area Sewer every 1 hour rest 4 hours target 9 table "CRYPT monsters" noise on rounds 5')
    assert area(game, "Sewer") == (3600, 14400, 9, "crypt monsters", True, 5)
    assert game.state().gm.area is None
    game.play("area sewer target 7 noise off", "area SEWER")
    assert area(game, "Sewer") == (3600, 14400, 7, "crypt monsters", False, 5)
    assert game.query("areas").text.splitlines()[-1] == (
        "Sewer — Monsters on 7 or less. A check every hour: 16.2% an hour. At rest, every 4 hours. "
        "In combat, a check every 5 rounds. Table: crypt monsters. The party is here."
    )
    game.play("area remove sewer")
    assert game.state().gm.area is None
    assert "Sewer" not in game.query("areas").text


@pytest.mark.parametrize(
    ("options", "english", "russian"),
    [
        ("every turn", "every 10 minutes: 44.2% an hour", "раз в 10 минут, шанс встречи за час — 44,2%"),
        ("every hour target 9", "every hour: 37.5% an hour", "раз в час, шанс встречи за час — 37,5%"),
        ("every turn target 9", "94% an hour", "94%"),
        ("every 21 min", "every 21 minutes", "раз в 21 минуту"),
        ("every 1 min", "every minute", "раз в минуту"),
        ("no checks", "No wandering checks", "Проверок на блуждающих чудовищ нет"),
    ],
)
def test_an_area_says_its_chance_per_hour(game, options, english, russian):
    assert english in game.roll(f"area cave {options}").text
    assert russian in game.log(lang="ru")[-1].text


def test_status_has_the_time_area_next_check_and_chance(crypt):
    lines = crypt.play("wait 64 min", "noise bash").query("status").text.splitlines()
    assert lines[0] == "Day 1, 01:04"
    assert lines[1].startswith("Area: crypt — ")
    assert lines[2:] == ["Next check in 6 minutes · 44.2% an hour", "Noise: +3 noise (bash)"]
    assert crypt.query("status", by="Anna").text == "Day 1, 01:04"


def test_the_chance_per_hour_counts_conditions(crypt):
    crypt.play("condition +3 noise bells")
    assert crypt.state().gm.chance_per_hour == pytest.approx(1 - (135 / 216) ** 6)


@pytest.mark.parametrize("line", ["area none", "area inn", "area crypt no checks", "area crypt every none"])
def test_no_checks_without_an_interval(crypt, line):
    crypt.play(line)
    assert [crypt.roll(move).checks for move in ("turn 9", "rest", "linger 1 hour", "round 60")] == [[]] * 4


@pytest.mark.parametrize("typed", ["crpyt", "the crypt", "crypt 9", "crypt targt 9"])
def test_a_slip_does_not_lead_the_party_into_a_new_area_with_no_checks(crypt, typed):
    assert "Did you mean: crypt?" in crypt.refused(f"area {typed}")
    assert crypt.play(f'area "{typed}" no checks', f"area {typed}").state().gm.area == typed


def test_an_area_cannot_take_a_table_that_is_not_there(game):
    assert "crypt monsters" in game.refused('area cave every turn table "crypt monstres"', key="not_found")


def test_each_area_counts_from_when_it_is_entered_and_entering_again_changes_nothing(crypt):
    assert crypt.play("wait 9 min", "area crypt").state().gm.next_check == 60
    assert crypt.play("area склеп").state().gm.next_check == 600


@pytest.mark.parametrize(
    ("lines", "target"),
    [
        (["noise quiet"], 4),
        (["noise argument"], 8),
        (["noise bash"], 9),
        (["noise battle"], 9),
        (["noise explosion"], 11),
        (["шум взрыв"], 11),
        (["noise +2 singing"], 8),
        (["noise 4"], 10),
        (["noise bash", "noise +2 singing"], 11),
        (["noise bash", "шум грохот"], 9),
        (["noise bash", "noise clear"], 6),
        (["noise bash", "wait 1 min"], 9),
        (["noise bash", "skip 1 day"], 6),
    ],
)
def test_noise_counts_for_the_next_check_alone(crypt, lines, target):
    assert targets(crypt.play(*lines).roll("turn 2")) == [target, 6]
    assert targets(crypt.roll("turn")) == [6]


def test_a_named_noise_is_told_in_the_readers_language(crypt):
    assert "+3 (грохот)" in crypt.roll("noise bash", lang="ru").text
    assert "+5 (explosion)" in crypt.roll("шум взрыв").text
    assert "quiet, argument, bash" in crypt.refused("noise kazoo")


def test_a_check_on_every_noise(crypt):
    crypt.play("area crypt every hour target 9 noise on")
    entry = crypt.roll("noise bash", *ENCOUNTER)
    assert (entry.kind, entry.now, targets(entry), entry.card.tone) == ("time", 0, [12], "alert")
    assert crypt.roll("noise quiet").checks is None
    assert targets(crypt.roll("wait 2 hours", *MISS)) == [7, 9]


def test_settings_give_the_turn_the_night_the_noises_and_a_new_areas_numbers():
    settings = {"turn_minutes": 15, "night_hours": 6, "rest_check_hours": 3, "wandering_target": 8}
    with Game(noise={"гонг": 4, "bash": 1}, **settings) as game:
        game.play("area cave every turn", "area cave", "noise гонг", "шум грохот")
        entry = game.roll("turn 2")
        assert [(check.at, check.target) for check in entry.checks] == [(900, 13), (1800, 8)]
        assert [check.at - 1800 for check in game.roll("rest").checks] == [3 * 3600, 6 * 3600]


@pytest.mark.parametrize(("line", "value"), [("шум взрыва", 5), ("шум боя", 3), ("громкость спора", 2)])
def test_a_noise_may_be_named_in_the_genitive(game, line, value):
    game.play(line)
    assert [noise.value for noise in game.engine.state.clock.noise] == [value]


def test_a_name_with_another_number_is_a_new_area(game):
    game.play("area Level 2", "area Level 3")
    assert game.state().gm.area == "Level 3"
    game.refused("area Levl 3", key="not_found.area_near")
