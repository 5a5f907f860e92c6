"""What may happen at the two tables. In each move, the games differ only in what is hidden from Anna.

A move takes the games, one of its cases, and a seeded ``random.Random`` for any lesser choice.
"""

import random

from bridge.language.lines.vocabulary import VERBS
from tests.secrecy.games import ANNAS, entries, naming
from tests.secrecy.inside import table_file

MOVES = {}  # name: (function, cases)
MADE_UP = "0123456789abcdef"

ANYONES_ROLLS = (
    "2d+1 Luck",
    "check 12 Will -2 dark",
    "check 4 Hearing",
    "defend 9 Dodge",
    "contest 12 Arm vs 13 Ogre",
    "damage 2d+1(2) cut dr 2",
    "control 12 Greed",
    "effect gear 1d*10 min Torch",
    "effect 2d HP",
    "shout Is the ale good?",
    'table "omens"',
)
GMS_ROLLS = ("reaction +2 charisma", "door", "valuables", 'table "gems" x2')
NEVER_SHOWN = ("appear 9 rope +2 noise", "effect curse 1d*10 min Weakness", "effect trap 20 min Gas")
# A hidden table or area is in one game only, so Anna's question about it is about a made-up one in the other.
HIDDEN_NAMES = ("vault", "omens of doom", "слухами", "lair", "храм", "hex", "Room 3", "Weakness", "Dmitri")
HIDDEN_CONDITIONS = ("-2 will hex", "-2 success храм", "+2 noise chains", "+1 time", "-1 reaction stench")
TABLES = {
    "omens": table_file("omens", "A crow", "A cold wind", "[[1d]] owls", open=True),
    "rumours": table_file("слухи", "Раз", "Два", open=True),
    # Whatever the dice, these two give the same rows, by different ways.
    "plain": table_file("plain", "A key", "A key"),
    "nested": table_file("nested", "[[table plain]]", "[[table plain]]", "[[table plain]]"),
}
HIDDEN_TABLES = {
    "vault": table_file("vault", "A crown", "A sword", replacement=False),
    "doom": table_file("omens of doom", "[[table vault]]", "Ruin", open=True),  # it reaches a closed one
    "near": table_file("Слухами", "Три", "Четыре"),
}


def move(*cases):
    def register(function):
        MOVES[function.__name__] = function, cases or (None,)
        return function

    return register


def one_sided(line, pick):
    return pick.choice([(line, None), (None, line)])


def anna(games, pick):
    return pick.choice([who for who in ANNAS if who in games.pair[0].at])


def hidden_ids(games, pick):
    """The id of something hidden in the first game, and one that nobody has made in the second."""
    screen = games.pair[0].screen
    timers = [timer["id"] for timer in screen["timers"] if timer["visibility"] == "secret"]
    return pick.choice(games.pair[0].secrets[-5:] + timers[:1]), MADE_UP


async def world_time_moves(games, seconds):
    await games.alike("gm", "status")  # this sets the same wall clock in both games
    for game in games:
        game.world_time += seconds
        await game.report_time()
        await game.settle()


async def opening(games):
    """Seat everyone, and give the first game secrets that the second lacks."""
    for game in games:
        await game.connect("gm")
        for who, name in {"phone": "Anna", "boris": "Boris", "clara": "Clara"}.items():
            game.tokens[who] = (await game.ask("gm", type="say", text=f"invite {name}"))["token"]
        await game.settle()
        game.anna = next(seat["id"] for seat in game.screen["gm"]["seats"] if seat["name"] == "Anna")
        for name, text in (TABLES | HIDDEN_TABLES if game is games.pair[0] else TABLES).items():
            (game.folder / "tables" / f"{name}.toml").write_text(text, "utf-8")
        await game.take_up_files()
        for who in (*ANNAS, "boris"):
            await game.connect(who)
    for line in ("area lair every 1 turn target 12 table vault", "area lair", "door Room 3"):
        await games.hidden("gm", (line, None))
    for condition in HIDDEN_CONDITIONS[:2]:
        await games.hidden("gm", (f"secret condition {condition}", None))
    await games.hidden("gm", (NEVER_SHOWN[1], None))
    await games.alike("gm", "public 3d")
    await games.compare()


# Rolls


@move(*ANYONES_ROLLS)
async def anna_rolls(games, roll, pick):
    prefix = pick.choice(["", "private ", "to Boris "])
    await games.alike(anna(games, pick), prefix + roll, must=False, speaker="Brunhilde")


@move("3d to Boris", "check 12 -2 dark to Clara", "3d to safety")
async def anna_whispers_last(games, line, pick):
    await games.alike(anna(games, pick), line, must=False)


@move(*ANYONES_ROLLS, "6/(1d2-1)", "table слухами x2000", "check 2 Hearing")
async def anna_rolls_blind(games, roll, pick):
    await games.veiled(anna(games, pick), pick.choice(["blind ", "secret "]) + roll, must=False)


@move(*ANYONES_ROLLS[:6], *GMS_ROLLS)
async def a_roll_is_shown(games, roll, pick):
    who = "gm" if roll in GMS_ROLLS else pick.choice(["gm", "boris"])
    await games.alike(who, pick.choice(["public ", "to Anna "]) + roll, must=False)


@move("rooms", "table")
async def the_gm_shows_a_part(games, what, pick):
    prefix = pick.choice(["public", "to Anna"])
    if what == "rooms":
        await games.alike("gm", f'{prefix} rooms 2 "Wing {games.unique()}"')
    else:
        await games.veiled("gm", (f"{prefix} table plain", f"{prefix} table nested"))


@move(*ANYONES_ROLLS, *GMS_ROLLS, *NEVER_SHOWN, "door Room 3", "valuables Room 3 +10", "rooms 3")
async def the_gm_rolls_unseen(games, roll, pick):
    prefixes = ["", "secret ", "private ", "blind "] + ["to Boris "] * (roll not in NEVER_SHOWN)
    other = pick.choice([None, None, *NEVER_SHOWN])
    await games.hidden("gm", (pick.choice(prefixes) + roll, other), must=False, speaker="The lich")


@move("private", "blind", "secret", "to Clara")
async def boris_rolls_unseen(games, prefix, pick):
    roll = pick.choice([ANYONES_ROLLS[7], pick.choice(ANYONES_ROLLS)])
    await games.hidden("boris", one_sided(f"{prefix} {roll}", pick), must=False)


@move()
async def anna_has_many_timers(games, _, pick):
    """A blind effect starts a timer in one game, and comes to nothing in the other."""
    for _ in range(3):
        await games.veiled(anna(games, pick), "blind effect 1d2*20-20 min Charm")
    for _ in range(3):
        await games.alike(anna(games, pick), "effect 20 min Lamp", must=False)


# Revealing and striking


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


# The clock, areas and conditions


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


# Requests


@move(
    ("public", "control 12 Greed -1 gold", "control 12 Greed -1 gold"),
    ("private", "check Will", "check Will"),
    ("public", "reaction +1 smile", "reaction +1 smile"),
    ("public", "table plain", "table nested"),
    ("blind", "check Hearing -2 distance", "check Hearing -20 it is not there"),
    ("blind", "contest 12 Per vs 14 Assassin", "contest 10 Per vs 9 Cat"),
    ("blind", "damage 3d imp dr 2", "damage 1d cr"),
    ("blind", "effect 1d*10 min Potion", "effect 2d HP Potion"),
    ("blind", "table vault x3", "table gems"),
    ("blind", "door ROOM 3", "door ROOM 3"),
)
async def anna_is_asked(games, case, pick):
    """Whether others were asked too is not her business."""
    shown, *rolls = case
    whom = pick.choice([("all", "Anna"), ("Anna", "all"), ("all", "all")])
    lines = tuple(f"ask {who} {shown} {roll}" for who, roll in zip(whom, rolls, strict=True))
    ids = entries(await games.alike("gm", lines))
    games.requests.append((ids, shown, " 12" * rolls[0].startswith("check")))
    if pick.random() < 0.7:
        await games.compare()
        await a_request_is_settled(games, "answer {}", pick)


@move(
    ("check 12 Hearing", "check 12 Hearing -20 it is not there"),
    ("effect 1d min Potion", "effect 1d*999999 years Potion"),
    ("table plain", "table nested"),
)
async def annas_blind_answer_is_struck(games, rolls, pick):
    """In one game it may never have been rolled."""
    ids = entries(await games.alike("gm", tuple(f"ask Anna blind {roll}" for roll in rolls)))
    ids = entries(await games.veiled(anna(games, pick), naming("answer {}", ids)))
    await games.alike("gm", naming("strike {}", ids))


@move("answer {}", "blind answer {}", "decline {}", "answer {} for Anna", "cancel {}", "strike {}")
async def a_request_is_settled(games, line, pick):
    if not games.requests:
        games.requests.append((entries(await games.alike("gm", "ask all control 9 Gluttony")), "public", ""))
    ids, shown, number = games.requests.pop()
    boris = pick.choice(["private answer {}" + number, "private decline {}"])
    await games.hidden("boris", naming(one_sided(boris, pick), ids), must=False)
    who = "gm" if line.startswith(("cancel", "strike")) or "for" in line else anna(games, pick)
    lines = naming(line.replace("{}", "{}" + number) if "answer" in line else line, ids)
    await (games.veiled if "blind" in (shown, line[:5]) else games.alike)(who, lines, must=False)


@move("answer", "decline", "cancel", None)
async def boris_is_asked(games, verb, pick):
    line = f"ask Boris {pick.choice(['private', 'blind'])} control 12 Greed"
    request = (await games.hidden("gm", (line, None)))[0]["entries"][0]
    for tried in ("answer {}", "decline {}"):
        await games.alike(anna(games, pick), naming(tried, (request, MADE_UP)), must=False)
    if verb:
        await games.hidden("gm" if verb == "cancel" else "boris", (f"{verb} {request}", None))


# Anna looks for secrets


@move(*VERBS)
async def anna_tries_a_verb(games, verb, pick):
    who = anna(games, pick)
    if verb in ("answer", "decline", "cancel", "reveal", "preview", "strike", "end", "search"):
        await games.alike(who, naming(verb + " {}", hidden_ids(games, pick)), must=False)
    for name in HIDDEN_NAMES:
        await games.alike(who, f"{verb} {name}", must=False)
    if verb in ("status", "areas", "remembered", "tables", "log", "help", "undo", "turn", "catchup"):
        await games.alike(who, verb, must=False)
    games.exercised.tried.add(verb)


@move(
    "table vault",
    "table valt",
    "blind table vault",
    "table omens of doom",
    "table слухами",
    "odds table vault",
    "odds table omens",
    "odds control 12 Greed",
    "blind odds check 12 Will",
    "odds appear 9",
    "odds reaction",
    "odds door Room 3",
    "to Dmitry 3d",
    "to Clara 3d",
    "search Weakness",
    "search Greed",
)
async def anna_asks(games, line, pick):
    await games.alike(anna(games, pick), line, must=False)


@move("", "table ", "odds table o", "area ", "door ", "end ", "clear ", "to ", "ask ", "noise ", "таблица с")
async def anna_completes(games, text, pick):
    await games.frame(anna(games, pick), "complete", id="complete", text=text)


@move("forms", "history", "search", "before seen", "before hidden", "upload", "hello", "host", "ids")
async def anna_sends_a_frame(games, what, pick):
    who = anna(games, pick)
    if what in ("forms", "history"):
        await games.frame(who, what, id=what)
    elif what == "search":
        await games.frame(who, "history", id=what, search=pick.choice(HIDDEN_NAMES))
    elif what.startswith("before"):
        before = pick.choice(games.shown) if what == "before seen" else hidden_ids(games, pick)
        await games.frame(who, "history", id=what, before=before)
    elif what == "upload":
        await games.frame(who, what, id=what, name="vault.toml", text=HIDDEN_TABLES["vault"], keep=True)
    elif what == "hello":
        await games.frame(who, what, protocol=1, token="x", after=hidden_ids(games, pick))
    elif what == "host":
        await games.frame(who, "time", n=10**6, time=10**6, move=0)
        await games.frame(who, "round", combat="mine", round=9)
        await games.frame(who, "scene", id="another")
        await games.frame(who, "posted", id=hidden_ids(games, pick))
    else:
        used = f"used {games.unique()}"
        await games.hidden(pick.choice(["gm", "boris"]), ("private 3d", None), id=used)
        for line in ("3d", "3d", "2d"):
            await games.alike(who, line, id=used, must=False)


# Files, seats and connections


@move("upload", "broken", "settings", "open")
async def files_change(games, what, pick):
    first, name = games.pair[0], f"omens {games.unique()}"
    if what == "upload":
        text = table_file(name, "A plot", "A twist")
        assert "tables" in await first.ask("gm", type="upload", name=f"{name}.toml", text=text, keep=True)
    elif what == "open":
        await games.alike("gm", "open plain")
        await games.compare()
        await games.alike("gm", "close plain")
    else:
        path = first.folder / (f"tables/{name}.toml" if what == "broken" else "campaign.toml")
        path.write_text(f'name = "{name}"\nwandering_target = 9\nnoise.bash = 4\nnoise.howl = 1', "utf-8")
        await first.take_up_files()


@move("arrives", "leaves", "is invited and revoked")
async def another_player(games, does, pick):
    game = pick.choice(games.pair)
    if does == "is invited and revoked":
        await games.hidden("gm", ("invite Dmitri", None))
        await games.hidden("gm", ("revoke Dmitri", None))
        return
    if "clara" in game.at:
        await game.disconnect("clara")
    await game.connect("clara")
    if does == "leaves":
        await game.disconnect("clara")


@move("known", "hidden", "made-up", "none")
async def anna_reconnects(games, after, pick):
    """She is away for a few rolls, seen and unseen."""
    who = pick.choice(ANNAS)
    for game in games:
        await game.disconnect(who)
    await games.alike("boris", "public 1d")
    await games.hidden("gm", one_sided("3d Ambush", pick))
    await games.veiled(anna(games, pick), "blind 1d")
    ids = {
        "known": pick.choice(games.shown[-10:]),
        "hidden": hidden_ids(games, pick),
        "made-up": (MADE_UP, MADE_UP),
        "none": (None, None),
    }[after]
    for game, entry in zip(games, ids, strict=True):
        await game.connect(who, after=entry)


@move()
async def the_host_is_away(games, _, pick):
    """The chat's backlog counts what is public, and nothing else."""
    for game in games:
        await game.disconnect("gm")
    for _ in range(4):
        await games.alike("boris", "public 1d")
        await games.hidden("boris", ("private 1d", None))
    for game in games:
        await game.connect("gm")


@move()
async def the_service_restarts(games, _, pick):
    for game in games:
        await game.kill()
        game.at.clear()
        await game.start()
        for who in ("gm", "boris", *ANNAS):
            await game.connect(who, after=game.newest.get(who))


async def play(games, name, case, seed):
    games.story.append(f"-- {name}: {case}")
    games.exercised.moves += 1
    await MOVES[name][0](games, case, random.Random(seed))
    await games.compare()


async def tour(games, names=MOVES):
    """Every case of each of these moves, once."""
    for name in names:
        for seed, case in enumerate(MOVES[name][1]):
            await play(games, name, case, seed)
