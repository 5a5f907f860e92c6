"""Bringing earlier entries up to date. The change rides on a new entry, so a replay brings it too."""

from msgspec.structs import replace

from bridge.game.play import Play
from bridge.model.records import Record


def latest(play: Play, entry: str) -> Record | None:
    """An entry as this command has left it so far."""
    for record in reversed(play.records):
        for each in (*record.amends, record):
            if each.id == entry:
                return each
    return play.context.past.find(entry)


def amend(play: Play, earlier: Record) -> None:
    """Attach an earlier entry's new form to the newest one."""
    for index, record in enumerate(play.records):
        if record.id == earlier.id:  # nobody has been sent it yet
            play.records[index] = earlier
            return
    last = play.records[-1]
    others = [each for each in last.amends if each.id != earlier.id]
    play.records[-1] = replace(last, amends=(*others, replace(earlier, amends=())))
