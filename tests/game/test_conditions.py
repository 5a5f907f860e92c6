import pytest


@pytest.fixture
def temple(game):
    return game.play("condition -2 will demonic temple")


def reasons(game, by=None):
    return [(each.kind, each.reason, each.value) for each in game.state(by).conditions]


def test_in_the_demonic_temple(temple):
    greed = temple.roll("control 12 Greed", by="Anna")
    assert greed.card.lines[1] == "Target 12, −2 will (condition: demonic temple) → 10"
    assert temple.roll("effect gear 1d HP healing potion", 4, by="Anna").total == 4
    assert temple.roll('table "crypt loot"', 1, 1).total == 2
    assert temple.play("condition clear demonic temple").roll("control 12 Greed").target == 12


@pytest.mark.parametrize(
    ("rest", "target"),
    [
        ("-2 will demonic temple", 10),
        ("-3 Demonic  Temple", 9),
        ("-1 will drunk", 9),
        ("without demonic temple", 12),
        ('-1 drunk without "demonic temple"', 11),
        ("without will demonic temple -1 drunk", 11),
        ("-1 without sleep", 9),
    ],
)
def test_a_condition_counts_once_and_a_roll_can_go_without_it(temple, rest, target):
    assert temple.roll(f"control 12 Greed {rest}").target == target


def test_going_without_is_noted_and_must_name_a_condition(temple):
    assert "Rolled without" in temple.roll("control 12 without demonic temple").text
    assert "demonic temple" in temple.refused("control 12 without demonik tempel", key="not_found.condition")


@pytest.mark.parametrize(
    ("line", "joined"),
    [
        ("condition -2 will temple only Greed, Phobia", ["greed", "Phobia (spiders)"]),
        ("условие -2 к Воле храм только для Жадности и Кровожадности", ["Жадность", "Кровожадность"]),
    ],
)
def test_a_condition_can_be_limited_to_traits(game, line, joined):
    game.play(line)
    labels = ["greed", "Greedy", "Phobia (spiders)", "Honesty", "", "Жадность", "Кровожадность", "Честность"]
    assert [label for label in labels if game.roll(f"control 12 {label}").target == 10] == joined


def test_setting_one_again_replaces_it_and_another_kind_stands_beside_it(temple):
    temple.play("condition -3 will Demonic Temple", "condition +2 noise demonic temple")
    assert reasons(temple) == [("will", "Demonic Temple", -3), ("noise", "demonic temple", 2)]
    temple.play(temple.state().conditions[1].actions[0].line)
    assert reasons(temple) == [("will", "Demonic Temple", -3)]
    assert reasons(temple.play("condition +2 noise demonic temple", "clear demonic temple")) == []


@pytest.mark.parametrize("line", ["condition clear", "clear", "clear all", "условие снять", "снять все"])
def test_clearing_them_all(temple, line):
    assert reasons(temple.play("condition +1 time", line)) == []
    temple.refused(line, key="not_found.conditions")


@pytest.mark.parametrize(
    ("condition", "clear"),
    [
        ("-2 воля", "снять воля"),
        ("-2 воля храм", "снять воля храм"),
        ("-2 воля храм", "снять условие храма"),
        ("+2 шум битвы", "снять шум битвы"),
        ("+2 noise noise of battle", "clear noise of battle"),
        ("-2 воля шум битвы", "снять «шум битвы»"),
        ("-2 will to live", "clear will to live"),
        ('-2 will "all"', 'clear "all"'),
    ],
)
def test_one_is_cleared_as_it_was_typed_and_by_its_button(temple, condition, clear):
    before = reasons(temple)
    assert reasons(temple.play(f"condition {condition}", clear)) == before
    button = temple.play(f"condition {condition}").state().conditions[1].actions[0]
    assert reasons(temple.play(button.line)) == before


def test_which_conditions_players_see(game):
    game.play(*[f"condition +1 {kind} x" for kind in ("will", "success", "time", "noise", "reaction")])
    game.play("secret condition -1 will hex")
    assert reasons(game, "Anna") == [("will", "x", 1), ("success", "x", 1)]
    game.refused("public condition +1 noise bells", key="not_allowed.show_condition")


@pytest.mark.parametrize(
    ("line", "target"),
    [
        *[("control Greed (12) [-15]", 10), ("control 12 against Greed", 10), ("control 12 Orc's Greed", 10)],
        *[("самоконтроль 12 против Жадности", 10), ("control 12 Anti-Greed", 12)],
        *[("check 12 vs Will", 11), ("успех 12 по Воле", 11), ("check Will at 12", 11)],
        *[("check 12 Will Turner", 12), ("check 12 Sword [8]", 9), ("check 12 Two-Handed Sword", 12)],
    ],
)
def test_a_condition_finds_its_trait_as_people_write_it(game, line, target):
    game.play("condition -2 success gold only Greed, Жадность", "condition -3 success rust only Sword")
    game.play("condition -1 will temple only Will, Воля")
    assert game.roll(line).target == target


def test_a_secret_condition_joins_only_hidden_rolls_and_the_gm_is_told(game):
    game.play("secret condition -2 will hex")
    assert game.roll("control 12").target == 10
    assert game.roll("control 12", by="Anna").target == 12
    assert "was left out" in game.log()[-1].text
    game.say("blind control 12", by="Anna")
    assert game.log()[-1].target == 10


def test_a_trait_is_found_in_any_russian_case(game):
    game.say("условие -2 воля храм только для Шрама")
    assert game.roll("самоконтроль 12 Шрам").target == 10
