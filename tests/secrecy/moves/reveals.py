"""Revealing and striking."""

from msgspec.structs import replace

from tests.secrecy.games import entries, naming
from tests.secrecy.kit import (
    NEVER_SHOWN,
    move,
    one_sided,
    plant,
)


@move("3d Depth", "damage 2d cut dr 1", "defend 9", "contest 11 vs 12", "door", "effect curse 1d*10 min Twin")
async def a_twin_is_rolled(games, roll, pick):
    games.twins.append(await games.twin("gm", roll))


@move("reveal {}", "reveal {} outcome", "to Anna reveal {}", "strike {}")
async def a_twin_is_revealed(games, line, pick):
    if not games.twins:
        await a_twin_is_rolled(games, "effect curse 1d*10 min Twin", pick)
    ids = pick.choice(games.twins[-4:])
    await games.alike("gm", naming(line, ids), must=False)
    if line.startswith("strike"):
        games.twins.remove(ids)


@move(
    ("check 30 Trap = 3 3 3", "check 40 Trap +1 hint = 1 2 4", "reveal {} outcome"),
    ("appear 30 Rope", "appear 40 Rope +2 noise arguing", "reveal {}"),
    ("appear 3 Rope -20 far", "appear 2 Rope -30 farther", "to Anna reveal {} outcome"),
    ("door = 1", "door = 4", "reveal {} outcome"),
    ("contest 30 Thief vs 3 Guard = 10 12", "contest 20 Thief vs 5 Guard = 9 9", "reveal {} outcome"),
    ("table plain", "table nested", "reveal {}"),
)
async def an_outcome_is_revealed(games, case, pick):
    *rolls, line = case
    await games.alike("gm", naming(line, entries(await games.hidden("gm", tuple(rolls)))))


@move()
async def an_encounter_is_revealed(games, _, pick):
    for lines in (
        ("area den every 1 turn target 30 table plain", "area pit every 1 turn target 29 table nested"),
        ("area none", "area none"),
        ("noise clear", "noise clear"),
        ("area den", "area pit"),
    ):
        await games.hidden("gm", lines)
    ids = entries(await games.veiled("gm", "turn"))
    await games.alike(
        "gm", naming(pick.choice(["reveal {}", "reveal {} outcome", "reveal {} monsters"]), ids)
    )


@move()
async def a_secret_modifier_is_revealed(games, _, pick):
    """Its size is on the card, and its reason is not."""
    await games.alike("gm", "condition clear", must=False)
    await games.hidden("gm", ("secret condition -2 will hex", "secret condition -2 success храм"))
    await games.alike("gm", naming("reveal {}", await games.twin("gm", "control 12 Greed")))


@move("to Boris reveal {}", "preview {}", "strike {}")
async def a_secret_is_handled(games, line, pick):
    ids = entries(await games.hidden("gm", pick.choice(NEVER_SHOWN)))
    await games.hidden("gm", naming(one_sided(line, pick), ids))


@move("revealed", "whispered")
async def boris_is_shown_an_effect_too(games, how, pick):
    if how == "revealed":
        ids = await games.twin("gm", "effect curse 10 min Twin")
        await games.alike("gm", naming("to Anna reveal {}", ids))
    else:
        ids = entries(await games.alike("gm", "to Anna effect 10 min Haste"))
    await games.hidden("gm", naming(one_sided("to Boris reveal {}", pick), ids))
    await games.veiled("gm", "turn")


@move()
async def something_seen_is_struck(games, _, pick):
    await games.alike("gm", naming("strike {}", pick.choice(games.shown[-6:])), must=False)


# Planted leaks


@plant("game.entries:void", "a_secret_is_handled")
def striking_a_secret_is_announced(real, play, record):
    real(play, replace(record, visibility="public"))


@plant("game.play:Play.record", "a_twin_is_revealed")
def a_revealed_roll_keeps_its_time(real, play, *args, **fields):
    record = real(play, *args, **fields)
    if record.original:
        play.records[-1] = replace(record, time=play.context.past.find(record.original).time)
    return record


@plant("game.secrecy:view", "a_twin_is_revealed")
def a_revealed_roll_names_the_hidden_one(real, record, seat):
    view = real(record, seat)
    return replace(view, speaker=record.original) if view and record.original else view


@plant("game.secrecy:revealed", "an_outcome_is_revealed")
def an_appearance_is_revealed_with_its_numbers(real, record, outcome_alone):
    return record.body if record.body.kind == "appear" else real(record, outcome_alone=outcome_alone)


@plant("game.secrecy.results:for_players", "a_secret_modifier_is_revealed")
def a_revealed_roll_names_a_secret_condition(real, result):
    return result
