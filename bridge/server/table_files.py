"""Finding and reading table files on disk."""

import errno
import os
import shutil
import stat
from itertools import count
from pathlib import Path
from typing import TypeAlias

from bridge.model import limits
from bridge.model.errors import Message, Refusal, message
from bridge.tables.readers import SUFFIXES, read_tables
from bridge.tables.table import Table
from bridge.tables.text import plain

Stamp: TypeAlias = tuple[int, int, int]

_LITTER_OPENS = (".", "~", "#", "__MACOSX")
_LITTER_ENDS = (
    "~",
    ".tmp",
    ".temp",
    ".bak",
    ".swp",
    ".swx",
    ".orig",
    ".lock",
    ".part",
    ".crdownload",
    ".download",
)
_LITTER = (
    "thumbs.db",
    "desktop.ini",
    "icon\r",
    "readme",
    "readme.md",
    "readme.txt",
    "license",
    "license.md",
    "license.txt",
)
_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")
_CAUSES = {
    errno.ENOENT: "missing",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "denied",
    errno.ENOSPC: "full",
}


def stamp_of(status: os.stat_result) -> Stamp:
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def list_files(folder: Path) -> dict[str, Stamp]:
    """Every file that may be meant as a table, by its path within the folder."""
    files: dict[str, Stamp] = {}
    folders, visited = [(str(folder), "")], set()
    for path, prefix in folders:
        try:
            real = os.path.realpath(path)
            names = [] if real in visited else sorted(entry.name for entry in os.scandir(path))
        except OSError:
            continue
        visited.add(real)
        for name in names:
            status = None if _is_litter(name) else _status(f"{path}{os.sep}{name}")
            if status and stat.S_ISDIR(status.st_mode):
                folders.append((f"{path}{os.sep}{name}", f"{prefix}{name}/"))
            elif status and stat.S_ISREG(status.st_mode):
                files[prefix + name] = stamp_of(status)
    return files


def _status(path: str) -> os.stat_result | None:
    try:
        return os.stat(path)  # noqa: PTH116 (this runs twice a second, and a Path costs more than the call)
    except OSError:
        return None


def _is_litter(name: str) -> bool:
    """What editors, browsers and systems leave about, and what comes along with a collection of tables."""
    lower = name.lower()
    return (
        name.startswith(_LITTER_OPENS)
        or lower.endswith(_LITTER_ENDS + _PICTURES)
        or lower in _LITTER
        or "___jb_" in name
    )


def read_file(path: Path, file: str) -> list[Table]:
    """The tables at a path, which messages call ``file``."""
    file = file.encode("utf-8", "replace").decode()  # a name on disk need not be valid text
    try:
        with path.open("rb") as stream:
            data = stream.read(limits.TABLE_BYTES + 1) if path.suffix.lower() in SUFFIXES else b""
    except OSError as error:
        raise Refusal("storage.table_unread", file=plain(file), cause=system_cause(error)) from None
    return read_tables(file, data)


def set_aside(path: Path, folder: Path) -> None:
    """Copy a file into the folder, under a name that no earlier copy has."""
    folder.mkdir(exist_ok=True)
    names = (path.name if number == 1 else f"{path.stem} ({number}){path.suffix}" for number in count(1))
    copy = next(folder / name for name in names if not (folder / name).exists())
    with path.open("rb") as source, copy.open("xb") as target:
        shutil.copyfileobj(source, target)
        target.flush()
        os.fsync(target.fileno())


def system_cause(error: OSError) -> Message:
    if error.errno in _CAUSES:
        return message(f"table.disk.{_CAUSES[error.errno]}")
    return message("table.disk.other", detail=error.strerror or type(error).__name__)
