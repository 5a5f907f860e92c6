"""The backups that the service keeps beside a campaign: one for each day of play, and those asked for."""

import re
import shutil
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from bridge.model import limits
from bridge.model.errors import Message, message
from bridge.store import custody, disk
from bridge.store.copies import Checked, copy_campaign
from bridge.store.folder import Folder
from bridge.store.places import backups_folder

_STAMP = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{6})(-asked)?")


class Backup(NamedTuple):
    made: float
    asked: bool
    path: Path

    @property
    def day(self) -> str:
        return self.path.name[:10]


class Backups:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.path = backups_folder(folder.path)
        self._busy = threading.Lock()

    def listed(self) -> list[Backup]:
        """Oldest first. Whatever else is in the folder is the GM's, and is never touched."""
        found = []
        with suppress(OSError):
            for path in self.path.iterdir():
                with suppress(ValueError, OverflowError):
                    if (name := _NAME.fullmatch(path.name)) and Folder(path).journal.exists():
                        found.append(Backup(time.mktime(time.strptime(name[1], _STAMP)), bool(name[2]), path))
        return sorted(found)

    def way_back(self) -> Message | None:
        """How to restore the newest, if there is one."""
        listed = self.listed()
        path = str(self._folder.path)
        return message("campaign.restore", backup=str(listed[-1].path), path=path) if listed else None

    def is_due(self, rest: float) -> bool:
        """Something has changed since the last backup, and that is of another day or ``rest`` seconds old."""
        newest = _newest_entry(self._folder.journal)
        last = next((each for each in reversed(self.listed()) if each.made <= time.time() + 2), None)
        if not newest or not last:
            return bool(newest)
        if rest and _name(time.time(), asked=False).startswith(last.day) and time.time() - last.made < rest:
            return False
        return newest != _newest_entry(Folder(last.path).journal) or self._edited_since(last.path)

    def make(self, *, asked: bool = False) -> Checked:
        with self._busy, disk.plain_errors(self.path):
            self.path.mkdir(0o700, parents=True, exist_ok=True)
            for partial in self.path.glob(disk.PARTIAL + "*"):  # of a backup that was cut short
                shutil.rmtree(partial, ignore_errors=True)
            made = time.time()
            while (path := self.path / _name(made, asked=asked)).exists():
                made += 1
            checked = copy_campaign(self._folder, path)
            self._thin_out(Backup(made, asked, path), whole=not checked.damaged)
            return checked

    def _thin_out(self, new: Backup, *, whole: bool) -> None:
        """An earlier backup of the day goes only if the new one has all its entries, or is no worse."""
        others = [each for each in self.listed() if each.asked == new.asked and each.path != new.path]
        today = [each for each in others if each.day == new.day and not new.asked]
        spare = [each for each in today[0 if whole else 1 :] if _continues(new.path, each.path)]
        kept = [each for each in others if each not in spare]
        for each in spare + kept[: max(len(kept) + 1 - limits.BACKUPS, 0)]:
            shutil.rmtree(each.path, ignore_errors=True)

    def _edited_since(self, backup: Path) -> bool:
        with suppress(OSError):
            copied = Folder(backup).journal.stat().st_mtime
            return any(
                each.stat().st_mtime > copied and each.is_file()
                for each in self._folder.path.rglob("*")
                if not each.name.startswith((".", self._folder.journal.name))
            )
        return True


def _name(made: float, *, asked: bool) -> str:
    return time.strftime(_STAMP, time.localtime(made)) + ("-asked" if asked else "")


def _continues(new: Path, old: Path) -> bool:
    """It doesn't, if the campaign has been put back to an earlier day, or deleted and begun again."""
    last = _newest_entry(Folder(old).journal)
    return bool(_first(Folder(new).journal, "SELECT id FROM entries WHERE id = ?", last))


def _newest_entry(journal: Path) -> str:
    return _first(journal, "SELECT id FROM entries ORDER BY seq DESC LIMIT 1")


def _first(journal: Path, query: str, *args: str) -> str:
    with suppress(sqlite3.Error), closing(custody.connect(journal, "ro")) as database:
        database.text_factory = lambda data: data.decode(errors="replace")  # it may be damaged
        for (value,) in database.execute(query, args):
            return str(value)
    return ""
