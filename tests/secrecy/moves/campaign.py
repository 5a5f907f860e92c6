"""The frames with which the GM looks after the campaign."""

from typing import get_args

from bridge.model.incoming.campaign import Managing
from tests.secrecy.kit import MADE_UP, anna, move, plant

FIELDS = {
    "set_settings": {"values": {"turn_minutes": 1}},
    "download": {"what": "csv"},
    "download_more": {"next": f"{MADE_UP}:0"},
    "share": {"on": False},
    "online": {"on": False},
    "link_for": {"token": MADE_UP},
}


@move(*(each.__struct_config__.tag for each in get_args(Managing)))
async def anna_tries_to_manage(games, frame_type, pick):
    who = anna(games, pick)
    for game in games:
        answer = await game.ask(who, type=frame_type, id="manage", **FIELDS.get(frame_type, {}))
        assert answer["code"] == "not_allowed"


@move()
async def anna_asks_for_the_gms_log(games, case, pick):
    await games.hidden("gm", ("check 12 Stealth", None))
    await games.frame(anna(games, pick), "download", id="log", what="csv")


@move("watch_campaign", "back_up", "download", "set_settings")
async def the_gm_manages_in_one_game(games, frame_type, pick):
    fields = {"values": {"name": f"Secret {games.unique()}"}} if frame_type == "set_settings" else {}
    answer = await games.pair[0].ask("gm", type=frame_type, **FIELDS.get(frame_type, {}) | fields)
    assert answer["type"] == "done"
    if frame_type == "watch_campaign":  # the comparison shows that this frame reaches nobody else
        games.exercised.received.add("campaign")


@plant("server.management:permit_managing", "anna_asks_for_the_gms_log")
def a_player_may_download(real, seat):
    pass
