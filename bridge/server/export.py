"""The log as a file, for ``rollbridge export`` and for the screen."""

from collections.abc import Iterator
from typing import TextIO

from bridge.language import exports
from bridge.language.phrases import phrase
from bridge.model.errors import Lang
from bridge.model.outgoing.entries import Entry
from bridge.model.records import GM
from bridge.model.state.seats import Player
from bridge.server.entries import stored_entry
from bridge.store import damage
from bridge.store.journal import Journal


def write_log(journal: Journal, reader: Player | None, out: TextIO, lang: Lang, *, csv: bool) -> int:
    """What a player saw, or else the GM. Returns how many entries were damaged, which is for the GM."""
    seat, damaged = reader.id if reader else GM, 0

    def entries() -> Iterator[Entry]:
        nonlocal damaged
        for record in journal.everything(seat):
            damaged += damage.is_stand_in(record)
            if entry := stored_entry(record, seat, lang):
                yield entry

    if csv:
        exports.write_csv(entries(), out)
    else:
        title = phrase(lang, "export.title_of", name=reader.name) if reader else phrase(lang, "export.title")
        exports.write_markdown(title, entries(), out)
    return damaged
