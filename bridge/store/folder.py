"""A campaign's folder: making it, holding it, its key, and copying it."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import filelock
import platformdirs

from bridge.model.errors import Refusal
from bridge.model.state import State
from bridge.paths import STARTER
from bridge.store import journal
from bridge.store.journal import Journal
from bridge.tables.decoding import decode

_SHORTEST_KEY = 16
_LITTER = (
    "desktop.ini",
    "Thumbs.db",
    "lost+found",
    ".DS_Store",
    ".localized",
    ".gitkeep",
    ".gitignore",
    ".git",
)


def default_folder() -> Path:
    return platformdirs.user_data_path("rollbridge", appauthor=False) / "campaign"


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.settings = path / "campaign.toml"
        self.tables = path / "tables"
        self.key = path / "gm.key"
        self.journal = path / "journal.sqlite"
        self._lock = path / ".lock"

    def require(self) -> None:
        with _plain_errors(self.path):
            if not self.journal.exists():
                raise Refusal("storage.no_campaign", path=str(self.path))

    @contextmanager
    def held(self, first: State) -> Iterator[None]:
        """Keep other services out, and make whatever of the campaign is missing."""
        with _plain_errors(self.path):
            self._refuse_other_things()
            self.path.mkdir(parents=True, exist_ok=True)
            with suppress(OSError):  # a memory stick or a shared folder may keep no permissions
                self.path.chmod(self.path.stat().st_mode & 0o700)
            lock = filelock.FileLock(self._lock, mode=0o600)
            try:
                lock.acquire(timeout=0)
            except filelock.Timeout:
                raise Refusal("storage.in_use", path=str(self.path)) from None
        try:
            with _plain_errors(self.path):
                self._fill(first)
            yield
        finally:
            lock.release()

    def open_to_others(self) -> bool:
        """Windows has no such modes. There, a user's own folders are private already."""
        return os.name == "posix" and bool(self.path.stat().st_mode & 0o077)

    def _refuse_other_things(self) -> None:
        """A folder that holds only tables is a campaign to be. One that holds anything else is not ours."""
        if not self.path.exists() or self.journal.exists() or self.settings.exists():
            return
        ours = (self.tables.name, self.key.name, self._lock.name, *_LITTER)
        if not self.path.is_dir() or any(
            each.name not in ours and not each.name.startswith(".new-") for each in self.path.iterdir()
        ):
            raise Refusal("storage.not_campaign", path=str(self.path))

    def _fill(self, first: State) -> None:
        """The journal comes last, so a start that is cut short is finished by the next."""
        self.tables.mkdir(exist_ok=True)
        if not self.key.exists():
            self.new_key()
        if self.journal.exists():
            return
        if not self.settings.exists():
            _write(self.settings, (STARTER / self.settings.name).read_bytes())
        (self.tables / "starter").mkdir(exist_ok=True)
        for table in (STARTER / "tables").iterdir():
            if not (copy := self.tables / "starter" / table.name).exists():
                _write(copy, table.read_bytes())
        journal.create(self.journal, first)

    def read_key(self) -> str:
        with _plain_errors(self.key):
            data = self.key.read_bytes()
        try:
            key = decode(data).strip()
        except Refusal:
            key = ""
        if not re.fullmatch(rf"[\w.~-]{{{_SHORTEST_KEY},200}}", key, re.ASCII):
            raise Refusal("bad_file.key_file", path=str(self.key), least=_SHORTEST_KEY)
        return key

    def new_key(self) -> str:
        key = secrets.token_hex(16)
        with _plain_errors(self.key):
            _write(self.key, f"{key}\n".encode())
        return key

    def copy_to(self, target: Path) -> None:
        """Make a campaign of the copy. It gets its name only once it is whole."""
        self.require()
        with _plain_errors(target):
            target = target.resolve()
            if target.is_relative_to(self.path.resolve()):
                raise Refusal("storage.inside", path=str(target))
            if target.exists() and (not target.is_dir() or any(target.iterdir())):
                raise Refusal("storage.occupied", path=str(target))
            target.parent.mkdir(parents=True, exist_ok=True)
            partial = target.with_name(f".new-{secrets.token_hex(4)}")
            partial.mkdir(0o700)
            try:
                self._copy_into(partial)
                if target.exists():
                    target.rmdir()
                partial.rename(target)
            finally:
                shutil.rmtree(partial, ignore_errors=True)

    def _copy_into(self, target: Path) -> None:
        with closing(Journal.open(self.journal, writing=False)) as live:
            live.copy_to(target / self.journal.name)
        for each in self.path.iterdir():
            if not each.name.startswith((".", self.journal.name)):
                _copy(each, target / each.name)


def _copy(source: Path, target: Path) -> None:
    """Without its modes, so that a copy from a read-only disk can be played on."""
    if source.is_dir():
        target.mkdir()
        for each in source.iterdir():
            _copy(each, target / each.name)
    elif source.is_file():
        target.touch(0o600)
        shutil.copyfile(source, target)


def _write(path: Path, data: bytes) -> None:
    """Whole or not at all, and for its owner alone."""
    partial = path.with_name(".new-" + path.name)
    try:
        with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def _plain_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal("storage.folder", path=str(path), detail=error.strerror or str(error)) from None
