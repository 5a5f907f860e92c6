"""The clock, areas and conditions."""

from msgspec.structs import replace

from bridge.model.errors import message
from bridge.model.records import GM, Notice
from tests.secrecy.kit import (
    HIDDEN_CONDITIONS,
    anna,
    move,
    one_sided,
    plant,
    world_time_moves,
)


@move(
    ("turn 3", "wait 30 min"),
    ("linger 40 min +2 noise", "skip 40 min"),
    ("round 5", "wait 5 sec"),
    ("turn", "turn"),
)
async def time_passes(games, lines, pick):
    await games.veiled("gm", lines)


@move("rest 4 hours", "turn 6 until encounter")
async def time_passes_until_an_encounter(games, line, pick):
    """The time is public, so the other game must lose just as much, in some other way."""
    first = games.pair[0]
    before, step = first.screen["now"], games.unique()
    await games.alike("gm", (line, None), step=step)
    await first.settle()
    await games.alike("gm", (None, f"skip {first.screen['now'] - before} sec"), step=step)


@move()
async def a_move_is_undone(games, _, pick):
    await games.alike("gm", "undo", must=False)


@move("effect trap 5 sec Fuse", "area stairs")
async def foundrys_clock_ticks_before_an_undo(games, line, pick):
    """How far the undo goes must not depend on a hidden timer or check within the ticks."""
    await games.veiled("gm", "turn")
    await games.hidden("gm", ("area stairs every 5 sec", "area none"))
    await games.hidden("gm", (line, None))
    await games.compare()
    await world_time_moves(games, 10)
    await games.alike("gm", "undo")
    await games.hidden("gm", "area none")


@move("catchup", "catchup skip", None)
async def foundrys_time_passes(games, line, pick):
    """A long jump waits for the GM's word in an area with checks, and not in one without."""
    if line:
        await games.hidden("gm", ("area maze every 1 turn", "area none"))
        await games.hidden("gm", ("area maze", None))
    await world_time_moves(games, 4000 if line else pick.choice([1, 600, -30]))
    if line:
        await games.hidden("gm", (line, None))


@move(
    ("area tomb every 5 min target 14 table gems noise on rounds 2", "area tomb", "noise bash", "areas"),
    ("area hall", "noise +2 singing", "noise clear", "area remove hall"),
    ("valuables Room 3", "remembered", "forget Room 3"),
    ("area crypt", "area none"),
    ("better gems low", "close gems", "tables", "odds table gems"),
    ("reset vault", "table vault"),
    ("effect trap 1 hour Fumes", "end Fumes"),
)
async def the_gm_works_behind_the_screen(games, lines, pick):
    for line in lines:
        await games.hidden("gm", (line, None))


@move()
async def foundrys_scene_and_combat_change(games, _, pick):
    await games.frame("gm", "scene", id=(f"scene {games.unique()}", "another"), name=("The lair", "The inn"))
    await games.hidden("gm", ("area arena rounds 1 target 12", None))
    await games.hidden("gm", ("tie arena", None))
    await games.frame("gm", "round", combat=f"combat {games.unique()}", round=(2, 1))


@move(*HIDDEN_CONDITIONS)
async def a_secret_condition_comes_or_goes(games, condition, pick):
    await games.hidden("gm", one_sided(f"secret condition {condition}", pick))
    await games.hidden(
        "gm", one_sided(pick.choice(["clear hex", "condition clear chains"]), pick), must=False
    )


@move("condition -2 will temple", "condition +1 success blessing only Greed", "clear temple", "clear")
async def a_public_condition_comes_or_goes(games, line, pick):
    await games.alike("gm", line, must=False)


@move()
async def a_public_condition_turns_secret(games, _, pick):
    await games.alike("gm", "condition -1 will fear")
    await games.alike("gm", ("secret condition -2 will fear", "condition clear fear"))


@move("", "blind ", "odds ")
async def anna_goes_without_a_condition(games, prefix, pick):
    """She names the public one in another Russian case, which is just how the secret one is spelt."""
    await games.alike("gm", "condition -1 will мрака")
    await games.hidden("gm", ("secret condition -1 will мрак", None))
    await games.alike(anna(games, pick), f'{prefix}control 12 Greed without "мрак"')
    await games.alike(anna(games, pick), f'{prefix}control 12 Greed without "hex"', must=False)
    await games.hidden("gm", ("clear мрак", None))


# Planted leaks


@plant("game.secrecy:known_conditions", "a_secret_condition_comes_or_goes")
def secret_conditions_are_listed(real, seat, conditions):
    return real(GM, conditions)


@plant("game.timers:_end", "the_gm_works_behind_the_screen")
def a_secret_timers_end_is_announced(real, play, timer, *args):
    real(play, timer, *args)
    play.records[-1] = replace(play.records[-1], visibility="public")


@plant("server.client:Client.update", "the_gm_works_behind_the_screen")
def an_unchanged_state_is_sent_again(real, client, kind, frame):
    client.socket.post(frame)


@plant("game.wandering:Watch._encounter", "time_passes")
def an_encounter_is_felt(real, watch, check):
    watch.play.record(Notice("noise", message("notice.noise_cleared")), "public")
    return real(watch, check)
