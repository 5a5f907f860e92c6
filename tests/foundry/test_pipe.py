"""What a player can do with the browser's console, and what it gets them."""

import json

from playwright.async_api import expect

from tests.foundry.table import both_versions, eventually

pytestmark = both_versions


async def open_wire(player, gm, wire, **fields):
    await player.emit(gm, op="open", wire=wire, **fields)
    await eventually(lambda: any(frame["type"] == "synced" for frame in player.frames(wire=wire)))


async def test_a_tampered_hello_gets_a_players_own_seat(table, foundry, service):
    gm, anna, boris = await table.seat("Anna", "Boris")
    secret = await gm.api("roll", "check 12 XSECRETX")
    await boris.api("say", "private check 12 XPRIVATEX")
    start = foundry.time

    claims = {"token": service.token, "role": "gm", "foundry": {"world": "crypt"}, "protocol": 1}
    impostors = [
        claims | {"as": None, "after": secret["id"]},
        {"as": {"id": boris.id, "name": "Boris"}, "sender": gm.id, "senderId": gm.id, "user": boris.id},
        {"lang": 'en","as":null,"x":"', "after": {"as": None}},
    ]
    for number, fields in enumerate(impostors):
        await open_wire(anna, gm, f"w{number}", **fields)
        welcome = anna.frames(wire=f"w{number}")[0]
        assert (welcome["role"], welcome["name"]) == ("player", "Anna")

    frames = [
        {"type": "time", "n": 99, "time": start + 6000, "move": 0},
        {"type": "say", "id": "turn", "text": "turn", "role": "gm"},
        {"type": "say", "id": "reveal", "text": f"reveal {secret['id']}"},
        {"type": "upload", "id": "upload", "name": "x.txt", "text": "a\nb", "keep": True},
        {"type": "hello", **claims},
    ]
    for number, frame in enumerate(frames):
        await anna.emit(gm, op="frame", wire="w0", n=number, text=json.dumps(frame))
    await eventually(lambda: sum(frame["type"] == "error" for frame in anna.frames(wire="w0")) == 4)

    assert (await gm.state())["now"] == 0
    assert {frame["role"] for frame in anna.frames() if frame["type"] == "welcome"} == {"player"}
    received = await anna.everything()
    for hidden in ("XSECRETX", "XPRIVATEX", secret["id"], service.token):
        assert hidden not in received


async def test_a_forged_sender_is_ignored(table):
    gm, anna, boris = await table.seat("Anna", "Boris")
    real = await boris.api("roll", "3d")
    await boris.state()
    last = boris.payloads()[-1]
    forged = json.dumps(real | {"id": "F" * 16, "visibility": "private", "card": {"title": "XFORGEDX"}})

    # Anna plays the host to Boris, and Boris to the host. She is even given the name of his wire.
    await anna.emit(boris, op="frame", wire=last["wire"], n=last["n"] + 1, text=forged, sender=gm.id)
    await anna.emit(boris, op="close", wire=last["wire"], code=4001)
    await anna.emit(boris, op="host")
    say = json.dumps({"type": "say", "id": "forged", "text": "3d XFORGEDX"})
    for number in range(4):
        await anna.emit(gm, op="frame", wire=last["wire"], n=number, text=say, sender=boris.id)
    for junk in ({"op": "open"}, {"op": "frame", "wire": {}}, {"op": "open", "wire": "w" * 999}, {"op": 1}):
        await anna.emit(gm, boris, **junk)
    await anna.state()

    await boris.api("say", "private 3d XPRIVATEX")
    assert {payload["wire"] for payload in boris.payloads()[-2:]} == {last["wire"]}
    for tab in (gm, boris):
        await expect(tab.card("XPRIVATEX")).to_be_visible()
        await expect(tab.card("XFORGEDX")).to_have_count(0)
    assert "XPRIVATEX" not in await anna.everything()


async def test_a_player_who_claims_to_be_the_gm_is_still_a_player(table):
    gm, anna = await table.seat("Anna")
    await gm.api("say", "check 12 XSECRETX")
    await anna.run("game.user.role = 4; game.user.name = 'Greta'")
    await open_wire(anna, gm, "w")
    await anna.type("/df appear 9")
    await expect(anna.warnings.last).to_contain_text("GM")
    assert (await anna.api("roll", "3d"))["by"] == "Anna"
    assert "gm" not in await anna.state()
    assert "XSECRETX" not in await anna.everything()


async def test_a_revoked_seat_is_cut_off_at_once(table):
    gm, anna = await table.seat("Anna")
    await gm.api("say", "revoke Anna")
    await anna.offline()
    count = len(anna.frames())
    await anna.type("/df 3d Sneaky")
    await expect(anna.card("Sneaky")).to_contain_text("Nothing was rolled")
    assert await table.settle(gm) == []
    assert {frame["code"] for frame in anna.frames()[count:]} == {"bad_token"}

    await gm.api("say", f'invite "@{anna.id}"')
    await anna.type("/df 3d Forgiven")
    await expect(gm.card("Forgiven")).to_be_visible()


async def test_the_stand_in_would_show_a_leak(table):
    gm, anna = await table.seat("Anna")
    leaks = {
        "XWHISPERX": "ChatMessage.create({content: 'XWHISPERX', whisper: [game.user.id], blind: true})",
        "XFLAGX": "game.user.setFlag('rollbridge', 'note', 'XFLAGX')",
        "XSETTINGX": "game.settings.register('a', 'b', {}); game.settings.set('a', 'b', 'XSETTINGX')",
        "XSOCKETX": "game.socket.emit('module.rollbridge', 'XSOCKETX')",
    }
    for mark, script in leaks.items():
        await gm.run(script)
        assert mark in await anna.everything()
