"""A stored record as one seat's entry."""

import time

from bridge.game import secrecy
from bridge.language import cards
from bridge.model.errors import Lang
from bridge.model.outgoing.entries import Entry
from bridge.model.records import Record
from bridge.server import logs
from bridge.store import damage


def stored_entry(record: Record, seat: str, lang: Lang) -> Entry | None:
    """A damaged record may still be valid JSON, and fail only when it is put into words."""
    try:
        return _entry(record, seat, lang)
    except Exception as error:
        logs.fault(error)
        return _entry(damage.stand_in(record.id, time.time_ns() // 1_000_000), seat, lang)


def _entry(record: Record, seat: str, lang: Lang) -> Entry | None:
    view = secrecy.view(record, seat)
    return cards.entry(view, lang) if view else None
