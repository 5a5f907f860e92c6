import pytest


def remembered(game):
    return game.query("remembered").text.splitlines()


@pytest.mark.parametrize("name", ["Room 3", "room  3", "to room #3", "3", "Комната 3", "в комнату №3"])
def test_a_named_door_keeps_its_first_answer(game, name):
    game.say("door Room 3", 2)
    again = game.roll(f"door {name}")
    assert (again.total, game.dice.thrown) == (-3, 1)
    assert "Remembered from before" in again.text


def test_other_doors_are_rolled_anew(game):
    lines = ["door Room 3", "door Room 30", "door Cellar 3", "door", "door", "door Кухня", "door Кузня"]
    for line in lines:
        game.say(line, 1)
    assert game.dice.thrown == len(lines)


def test_each_area_has_its_own_rooms(game):
    game.play("area inn").say("valuables Room 1", 1, 2)
    assert game.play("area crypt").roll("valuables Room 1").total == 60
    assert game.play("skip 1 week", "area inn").roll("valuables Room 1").total == 15


def test_rooms_rolls_a_door_and_valuables_for_each_on_one_card(game):
    game.say("door Room 2", 1)
    [entry] = game.say("rooms 3", 6, 3, 1, 1, 2, 2, 3, 3)
    assert entry.card.lines == [
        "Room 1 — Unlocked; $10",
        "Room 2 — Locked: Lockpicking −4; $20",
        "Room 3 — Locked: Lockpicking −2; $30",
        "Remembered from before: Room 2",
    ]
    assert game.roll("ценности комнаты 3").total == 30
    assert len(game.roll("rooms 100 Cell").card.lines) == 100
    game.refused("rooms 101", key="limit.rooms")


def test_listing_and_forgetting(game):
    game.play("door Room 3", "ценности Комната 3", "door Cellar")
    assert remembered(game) == ["Room 3 — Door: Unlocked; Valuables: $60", "Cellar — Door: Unlocked"]
    assert "Cellar" in game.refused("forget Celar")
    assert remembered(game.play("forget room 3")) == ["Cellar — Door: Unlocked"]
    assert game.roll("door Room 3", 1).total == -4
    assert remembered(game.play("forget all")) == ["Nothing is remembered in this area."]


def test_forgetting_all_leaves_other_areas_alone(game):
    game.play("area inn", "door Cellar", "area crypt", "door Vault", "forget all", "area inn")
    assert remembered(game) == ["Cellar — Door: Unlocked"]


def test_forgetting_many_rooms_makes_a_short_card(game):
    card = game.play("rooms 100", "rooms 100 Cell").roll("forget all").card
    assert card.headline.endswith("Room 9, Room 10 and 190 more")
