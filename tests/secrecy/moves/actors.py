"""Foundry's actors."""

from tests.secrecy.kit import anna, move


def _orc(level):
    return [{"uuid": "Actor.orc", "name": "Gnoll", "numbers": {"PER": str(level)}}]


@move("gm", "anna")
async def actors_are_sent(games, who, pick):
    """The monster differs between the games when the GM sends it. Anna is refused."""
    if who == "gm":
        await games.frame(
            "gm", "actors", id=f"actors {games.unique()}", actors=(_orc(pick.randint(5, 15)), [])
        )
    else:
        await games.frame(anna(games, pick), "actors", id=f"actors {games.unique()}", actors=_orc(10))
