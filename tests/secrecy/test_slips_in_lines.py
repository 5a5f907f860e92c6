"""A line that is nearly right never tells the players more than the right one would."""

import pytest

from tests.support.game import Game
from tests.support.party import PARTY


@pytest.fixture
def game():
    with Game("Anna", "Bob", usual=3) as playing:
        yield playing.play(*PARTY, "monster Spider HT 10, Venom 16 4d+2 tox")


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("condition -2 will curse secret for 1 hour", "late_visibility"),
        ("condition -2 will curse secret on party", "late_visibility"),
        ("condition -2 will curse secret only Greed", "late_visibility"),
        ("condition -2 will curse (secret) in crypt", "late_visibility"),
        ("условие -2 воля проклятие тайно на 1 час", "late_visibility"),
        ("condition -2 will lycanthropy on Borris", "scope_near"),
        ("condition -2 success poisoned on Spyder", "scope_near"),
        ("condition -2 will vampire altar in cript", "scope_near"),
        ("public check 14 Guard withheld", "withheld"),
    ],
)
def test_a_doubtful_line_is_refused(game, line, key):
    game.refused(line, key=f"bad_line.{key}")


@pytest.mark.parametrize(
    "line",
    [
        "public contest 14 Guard withheld vs 12 Thief",
        "public contest 12 Thief vs 14 Guard (withheld)",
        "public contest 12 Thief vs 14 Guard withheld, -2 dark",
        "открыто состязание 14 Guard утаить против 12 Thief",
    ],
)
def test_the_side_that_is_marked_is_the_one_withheld(game, line):
    game.play(line)
    assert {side.label: side.target for side in game.log("Bob")[-1].sides} == {"Guard": None, "Thief": 12}


def test_a_monsters_attack_is_no_button_on_its_victims_card(game):
    request = game.roll("ask Anna resist Spider Venom vs HT withheld")
    answer = game.roll(f"answer {request.id}", by="Anna")
    assert (answer.outcome, answer.card.actions) == ("affected", [])


def test_one_characters_remembered_roll_is_not_given_as_anothers(game):
    game.play("once Boris check Per").refused("to Bob once Ilse check Per", key="conflict.remembered_for")


def test_a_secret_self_control_roll_asks_no_player(game):
    game.refused("secret Boris control Greed", key="not_allowed.players_control")


def test_a_timers_buttons_say_whom_they_reach(game):
    game.play("every 1 hour x2 Fever: Boris control Greed; condition -1 will fever; damage 1d tox")
    actions = game.say("wait 1 hour")[-1].card.actions
    assert [each.visibility for each in actions[:2]] == ["private", "public"]


def test_a_number_before_a_detail_changes_the_hero_and_makes_no_other(game):
    before = len(game.engine.state.characters)
    game.play("character Boris Per 15 player Bob")
    assert len(game.engine.state.characters) == before
    assert game.roll("Boris check Per", by="Bob").target == 15


def test_the_gms_blind_answer_for_a_player_hides_that_the_table_is_spent(game):
    request = game.roll('ask Anna blind table "tavern rumours"')
    game.play('table "tavern rumours" x8', f"answer {request.id} for Anna")
    assert game.log("Anna")[-1].card.headline == "Rolled blind"
    assert game.state("Anna").requests == []
