"""The service's log. At no level does it hold a token, a line, a name or anything else of the game."""

import logging
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path

import structlog
from structlog.typing import EventDict

log = structlog.get_logger()

# The library's own log prints whole frames and addresses.
SILENT = logging.Logger("websockets", logging.CRITICAL + 1)
_QUIET_SECONDS = 60


class _Repeats:
    """Tells of each trouble once a minute. A window that takes no more output would stop the service."""

    def __init__(self) -> None:
        self._quiet_until: dict[str, float] = {}

    def __call__(self, _: object, level: str, event: EventDict) -> EventDict:
        if level != "debug":
            if time.monotonic() < self._quiet_until.get(str(event), 0):
                raise structlog.DropEvent
            self._quiet_until[str(event)] = time.monotonic() + _QUIET_SECONDS
        return event


class _Stderr:
    """The log may be on a full disk, or its window closed, and the game goes on."""

    def msg(self, line: str) -> None:
        with suppress(OSError):
            print(line, file=sys.stderr, flush=True)

    debug = info = warning = error = msg


def configure(level: str) -> None:
    logging.getLogger("asyncio").disabled = True  # it warns of each write to a reader that has gone
    structlog.configure(
        processors=[
            _Repeats(),
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper("%H:%M:%S", utc=False),
            structlog.processors.LogfmtRenderer(key_order=["timestamp", "level", "event"]),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=_Stderr,
    )


def fault(error: BaseException) -> None:
    """Its type and place alone, since an exception's text may quote a secret."""
    trail = [
        f"{Path(frame.filename).name}:{frame.lineno}" for frame in traceback.extract_tb(error.__traceback__)
    ]
    log.error("fault", type=type(error).__name__, at=" ".join(trail))
