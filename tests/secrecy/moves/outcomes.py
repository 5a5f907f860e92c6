"""Rolls by characters and groups, outcomes, withheld sides, and the fright table."""

from contextlib import asynccontextmanager

from bridge.model.records import GM
from tests.secrecy.games import naming
from tests.secrecy.inside import table_file
from tests.secrecy.kit import HIDDEN_TABLES, anna, move, plant

HIDDEN_TABLES["fright"] = table_file("fright", "Stunned", "Screaming")


@asynccontextmanager
async def cast(games):
    """Anna's hero, who is alike in both games; and Boris's hero and a monster, who are not."""
    hero, rival, beast = (f'"{name} {games.unique()}"' for name in ("Hero", "Rival", "Beast"))
    await games.alike("gm", f"character {hero} Per 11, HT 11, Will 11, Axe 16 2d cut")
    await games.alike("gm", f"character {hero} player Anna")
    await games.hidden("gm", (f"character {rival} Per 16, Will 9", f"character {rival} Per 19, Will 14"))
    await games.hidden("gm", f"character {rival} player Boris")
    await games.hidden("gm", (f"monster {beast} Stealth 30, Axe 16", f"monster {beast} Stealth 40, Axe 19"))
    yield {"hero": hero, "rival": rival, "beast": beast}
    await games.alike("gm", f"character remove {hero}")
    for name in (rival, beast):
        await games.hidden("gm", f"character remove {name}")


@move(
    "{hero}, {rival} check Per -2 only {hero}",
    "party fright",
    "{hero}, {rival} contest Per vs {beast} Stealth",
)
async def a_group_rolls_unseen(games, line, pick):
    async with cast(games) as names:
        await games.hidden("gm", (line.format(**names), None))


@move("{beast} check Axe x3", "{hero}, {rival} check Per")
async def only_the_outcome_is_shown(games, line, pick):
    async with cast(games) as names:
        await games.alike("gm", pick.choice(["outcome ", "to Anna outcome "]) + line.format(**names))


@move(
    "{hero} contest Per vs {beast} Stealth withheld",
    "{beast} resist Stealth uncapped vs {hero} HT x2 withheld",
)
async def a_side_is_withheld(games, line, pick):
    async with cast(games) as names:
        await games.alike("gm", "public " + line.format(**names))


@move("{hero}, {rival} check Per", "{rival}, {hero} contest Per vs {beast} Stealth")
async def anna_is_shown_her_own_line(games, line, pick):
    async with cast(games) as names:
        ids = await games.twin("gm", line.format(**names))
        await games.alike("gm", naming("reveal {} own", ids))


@move()
async def anna_rolls_by_name(games, _, pick):
    async with cast(games) as names:
        for line in (
            "{hero} check Axe x2",
            "{hero} damage Axe",
            "odds {hero} check Per",
            "{rival} check Per",
            "party check Per",
        ):
            await games.alike(anna(games, pick), line.format(**names), must=False)
        await games.alike(anna(games, pick), "contest 12 vs {beast} Stealth".format(**names), must=False)
        await games.veiled(anna(games, pick), "blind {hero} check Axe -6".format(**names))


@move("fright 3", "private fright 3 x3", "resist 14 Sleep vs 11 HT")
async def anna_is_frightened(games, line, pick):
    """Only the first game has a fright table."""
    await games.alike(anna(games, pick), line)


# Planted leaks


@plant("game.secrecy:audience", "a_group_rolls_unseen")
def a_group_roll_is_sent_to_its_owners(real, record):
    members = getattr(record.body, "members", ())
    return real(record) or tuple(
        {each.actor.seat for each in members if each.actor and each.actor.seat != GM}
    )


@plant("game.secrecy.results:_name_alone", "a_side_is_withheld")
def a_withheld_side_keeps_its_numbers(real, side):
    return side


@plant("game.secrecy.results:_own_line", "anna_is_shown_her_own_line")
def every_line_passes_for_ones_own(real, result, seat):
    return result


@plant("game.follow_ups:draw_fright", "anna_is_frightened")
def the_fright_table_is_on_the_players_card(real, play, result):
    draws, notes = real(play, result)
    for _, drawn in draws:
        play.record(drawn, "public")
    return draws, notes
