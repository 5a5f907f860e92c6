"""A tunnel program's process, and what it prints."""

import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

_KEEPER = Path(__file__).with_name("keeper.py")
_OPENING_LINES = 200
_LINE_BYTES = 2_000
_PARTING_SECONDS = 5


class Process:
    """Its output is read in a thread to the very end, since a full pipe would stop it."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self.opening: list[str] = []  # its first lines
        self.last = ""
        self._keeper = subprocess.Popen(
            [sys.executable, "-I", "-S", str(_KEEPER), *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment,
            start_new_session=True,  # Ctrl-C is for the service, which then ends the tunnel
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def running(self) -> bool:
        return self._keeper.poll() is None

    def end(self) -> None:
        """This waits for the process to go."""
        assert self._keeper.stdin
        self._keeper.stdin.close()
        try:
            self._keeper.wait(_PARTING_SECONDS)
        except subprocess.TimeoutExpired:
            self._keeper.kill()
            self._keeper.wait()
        self._reader.join(1)

    def _read(self) -> None:
        assert self._keeper.stdout
        with self._keeper.stdout as output:
            while data := output.readline(_LINE_BYTES):
                if line := " ".join(data.decode(errors="replace").split()):
                    self.last = line
                    if len(self.opening) < _OPENING_LINES:
                        self.opening.append(line)
