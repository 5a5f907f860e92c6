"""Sheets saved into a running campaign, or sent to it."""

import base64
import json
import shutil

import pytest

from bridge.model import sheet_limits
from tests.secrecy.inside import Inside
from tests.sheets.writing import gcs, skill
from tests.support.service import Service, rollbridge


class Campaign(Inside):
    async def start(self):
        await super().start()
        self.gm = await self.join()
        return self

    def write(self, file, data):
        (self.folder / file).parent.mkdir(exist_ok=True, parents=True)
        (self.folder / file).write_bytes(data)

    async def news(self):
        """What the GM is told once the files have been looked at."""
        await self.gm.catch_up()
        known = len(self.gm.of("entry"))
        await self.take_up_files()
        return "\n".join(entry["text"] for entry in (await self.gm.catch_up())[known:])

    async def roster(self):
        await self.gm.catch_up()
        return self.gm.of("characters")[-1]["gm"]

    async def party(self):
        return {each["name"]: each for each in (await self.roster())["party"]}

    async def target(self, line):
        return (await self.gm.roll(line))["target"]

    async def send(self, name, data, side="party", **fields):
        data = base64.b64encode(data).decode()
        return await self.gm.ask(type="import", side=side, name=name, data=data, **{"keep": True} | fields)


@pytest.fixture
async def campaign(tmp_path):
    async with Campaign(tmp_path / "campaign") as running:
        yield running


async def test_the_life_of_a_heros_file(campaign):
    await campaign.gm.say("invite Anna")
    await campaign.gm.say("character Boris Stealth 13, player Anna")
    first = (await campaign.party())["Boris"]["id"]

    campaign.write("party/boris.gcs", gcs())
    assert "now come from party/boris.gcs" in await campaign.news()
    campaign.write("party/boris.gcs", gcs(attributes={"per": 15}, skills=[skill("Search", 12)]))
    news = await campaign.news()
    assert all(each in news for each in ("Per 14 → 15", "Search 12", "Traps is gone"))

    campaign.write("party/boris.gcs", gcs()[:300])
    assert "cut short" in await campaign.news()
    assert await campaign.news() == ""
    await campaign.kill()
    await campaign.start()
    assert "The last good version of Boris stays in use" in (await campaign.roster())["problems"][0]
    assert await campaign.target("Boris check Per") == 15

    campaign.write("party/boris.gcs", gcs("Boris the Bold"))
    assert "Boris is now named Boris the Bold" in await campaign.news()
    assert (await campaign.roster())["problems"] == []
    (campaign.folder / "party/boris.gcs").rename(campaign.folder / "party/bold.gcs")
    assert await campaign.news() == ""
    (campaign.folder / "party/bold.gcs").unlink()
    assert "is gone" in await campaign.news()
    assert await campaign.party() == {}

    campaign.write("party/again/b.gcs", gcs("Boris the Bold"))
    await campaign.news()
    hero = (await campaign.party())["Boris the Bold"]
    assert (hero["id"], hero["owner_name"], await campaign.target("Boris check Stealth")) == (
        first,
        "Anna",
        13,
    )


async def test_a_removed_character_stays_away_until_its_file_changes(campaign):
    campaign.write("party/boris.gcs", gcs())
    await campaign.news()
    await campaign.gm.say("character remove Boris")
    campaign.write("party/boris.gcs", gcs())
    assert (await campaign.news(), await campaign.party()) == ("", {})
    campaign.write("party/boris.gcs", gcs(attributes={"per": 9}))
    assert "Boris is added" in await campaign.news()


async def test_a_large_bestiary_is_one_entry_and_is_sent_a_monster_at_a_time(campaign):
    for number in range(60):
        campaign.write(f"bestiary/pack/Rat {number}.gcs", gcs("Rat"))
    campaign.write("bestiary/notes.txt", b"not a sheet")
    assert await campaign.news() == "Character — 60 files in party/ and bestiary/ changed"
    assert (await campaign.roster())["monsters"] == 60
    found = await campaign.gm.ask(type="bestiary", search="RAT")
    assert (len(found["monsters"]), found["total"]) == (sheet_limits.FOUND_MONSTERS, 60)
    assert len({each["name"] for each in found["monsters"]}) == sheet_limits.FOUND_MONSTERS
    assert "Sword" not in json.dumps(campaign.gm.frames)
    assert "Sword" in json.dumps(await campaign.gm.ask(type="sheet", character=found["monsters"][0]["id"]))
    shutil.rmtree(campaign.folder / "bestiary/pack")
    assert (await campaign.news()).count("\n") == 0
    assert (await campaign.roster())["monsters"] == 0


async def test_a_full_party_says_so_and_takes_the_file_once_there_is_room(campaign, monkeypatch):
    monkeypatch.setattr(sheet_limits, "PARTY", 2)
    for name in ("Ann", "Bob", "Cid"):
        campaign.write(f"party/{name}.gcs", gcs(name))
    assert "party/Cid.gcs: The party can have at most 2" in await campaign.news()
    assert (await campaign.send("Dee.gcs", gcs("Dee")))["code"] == "limit"
    await campaign.gm.say("character remove Ann")
    await campaign.news()
    assert (list(await campaign.party()), (await campaign.roster())["problems"]) == (["Bob", "Cid"], [])


async def test_an_upload_loses_nothing_and_stays_in_its_folder(campaign):
    preview = await campaign.send("Boris.gcs", gcs(), keep=False)
    assert (preview["sheet"]["name"], await campaign.party()) == ("Boris", {})
    first = (await campaign.send("../../Boris.gcs", gcs()))["sheet"]
    assert first["file"] == "party/Boris.gcs"
    assert (await campaign.send("boris.GCS", gcs(attributes={"per": 15})))["sheet"]["id"] == first["id"]
    assert (campaign.folder / "replaced-sheets/Boris.gcs").read_bytes() == gcs()

    assert (await campaign.send("Boris.gcs", b"{"))["code"] == "bad_file"
    for name, hero in (("Boris.gcs", "Ilse"), ("Boris v2.gcs", "Boris")):
        assert (await campaign.send(name, gcs(hero)))["code"] == "conflict"
    assert await campaign.target("Boris check Per") == 15
    assert (await campaign.send("Boris v2.gcs", gcs(), clash="replace"))["sheet"]["id"] == first["id"]
    assert (await campaign.send("Boris.gcs", gcs("Ilse"), clash="keep_both"))["sheet"]["name"] == "Ilse"
    assert await campaign.news() == ""
    assert sorted(each.name for each in (campaign.folder / "party").iterdir()) == [
        "Boris (2).gcs",
        "Boris.gcs",
    ]


async def test_a_pasted_stat_block_replaces_another_only_when_told_to(campaign):
    async def paste(text, **fields):
        return await campaign.gm.ask(type="import", side="bestiary", text=text, keep=True, **fields)

    assert "name" in (await paste("ST 12; Per 9"))["message"]
    await paste("Orc\nST 12; Per 9. Axe (13): 2d cut.")
    assert (await paste("Per 11", name="orc"))["code"] == "conflict"
    assert await campaign.target("Orc check Axe") == 13
    await paste("Per 11", name="orc", clash="replace")
    assert await campaign.target("Orc check Per") == 11
    await campaign.gm.refused("Orc check Axe")


async def test_a_backup_has_the_sheets_and_who_plays_them(tmp_path):
    async with Service(tmp_path / "campaign") as service:
        gm, _ = await service.table("Anna")
        (service.folder / "party/boris.gcs").write_bytes(gcs())
        await gm.until("entry", kind="character")
        await gm.say("character Boris player Anna")
        assert rollbridge("backup", service.folder, tmp_path / "copy").returncode == 0
    assert (tmp_path / "copy/party/boris.gcs").read_bytes() == gcs()
    async with Service(tmp_path / "copy") as copy:
        gm = await copy.join()
        assert (await gm.say("characters"))["text"].startswith("Boris (Anna)")
        assert (await gm.roll("Boris check Per-based Traps"))["target"] == 18
