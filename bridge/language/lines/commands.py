"""The reader of each verb that is neither a roll nor wraps one."""

from collections.abc import Callable
from functools import partial

from bridge.language.lines import characters, clock, entries, tables
from bridge.language.lines.text import alone, unmask
from bridge.model.commands import Command, Show

READERS: dict[str, Callable[[str], Command]] = {
    **characters.READERS,
    **clock.READERS,
    **entries.READERS,
    **tables.READERS,
    "status": partial(alone, Show("status"), "status"),
    "help": lambda text: Show("help", unmask(text)),
}
RUSSIAN_READERS = READERS | clock.RUSSIAN_READERS | characters.RUSSIAN_READERS
