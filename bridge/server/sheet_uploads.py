"""Bringing in a GCS file or a stat block that the GM sends."""

import asyncio
from pathlib import Path

from bridge.game.present.characters import sheet_view
from bridge.language.state.characters import sheet_item
from bridge.model import sheet_limits
from bridge.model.commands.characters import TakeStatBlock
from bridge.model.errors import Lang, Refusal
from bridge.model.incoming.characters import Import
from bridge.model.names import fold
from bridge.model.outgoing.characters import SheetItem
from bridge.model.records import GM
from bridge.model.sheets import Sheet
from bridge.model.state.characters import Character
from bridge.server import sheet_files
from bridge.server.hub import Hub
from bridge.server.sheet_watch import SheetWatch
from bridge.sheets.cast import Cast, cast_of
from bridge.sheets.files import read_sheet
from bridge.sheets.stat_blocks import read_stat_block


async def upload(frame: Import, lang: Lang, hub: Hub, watch: SheetWatch) -> SheetItem:
    """How it was read; or with ``keep``, the character that it has made or changed."""
    if (frame.text is None) == (frame.data is None):
        raise Refusal("bad_frame.import")
    if frame.data is None:
        sheet = await asyncio.to_thread(read_stat_block, frame.text or "", frame.name)
    else:
        sheet = await asyncio.to_thread(read_sheet, frame.name or "character.gcs", frame.data)
    if not frame.keep:
        character = Character("", sheet.name, frame.side, from_file=sheet)
    elif frame.data is None:
        hub.publish(hub.engine.report(TakeStatBlock(frame.side, sheet, frame.clash == "replace")))
        character = cast_of(hub.engine.state.characters).named(sheet.name, exact=True)[0]
    else:
        file = _file(frame, sheet, cast_of(hub.engine.state.characters), watch.campaign)
        character = await watch.save(file, frame.data, sheet)
    return sheet_item(sheet_view(character, GM), lang)


def _file(frame: Import, sheet: Sheet, cast: Cast, campaign: Path) -> str:
    """Where to save it. The same character in a file of the same name is an update, which needs no asking."""
    file = sheet_files.upload_name(frame.side, frame.name)
    wanted = file.casefold()
    other = next((each for each in cast.characters.values() if each.file.casefold() == wanted), None)
    if other and (frame.clash == "replace" or _has_name(other, sheet)):
        return other.file
    # Two monsters may well share a name. A hero's is more likely the same hero, in a file with a new name.
    if not other and frame.side == "party":
        other = next((each for each in cast.party if each.file and _has_name(each, sheet)), None)
    if other and frame.clash == "replace":
        return other.file
    if other and frame.clash == "refuse":
        raise Refusal("conflict.sheet_exists", file=other.file, who=other.name)
    if frame.side == "party" and len(cast.party) >= sheet_limits.PARTY:
        raise Refusal("limit.party", most=sheet_limits.PARTY)
    return sheet_files.unused_name(campaign, file) if other else file


def _has_name(character: Character, sheet: Sheet) -> bool:
    return character.from_file is not None and fold(character.from_file.name) == fold(sheet.name)
