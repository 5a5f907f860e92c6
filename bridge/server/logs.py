"""The service's log. At no level does it hold a token, a line, a name or anything else of the game."""

import logging
import sys
import traceback
from pathlib import Path

import structlog

log = structlog.get_logger()

# The library's own log prints whole frames and addresses.
SILENT = logging.Logger("websockets", logging.CRITICAL + 1)


def configure(level: str) -> None:
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper("%H:%M:%S", utc=False),
            structlog.processors.LogfmtRenderer(key_order=["timestamp", "level", "event"]),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
    )


def fault(error: BaseException) -> None:
    """Its type and place alone, since an exception's text may quote a secret."""
    trail = [
        f"{Path(frame.filename).name}:{frame.lineno}" for frame in traceback.extract_tb(error.__traceback__)
    ]
    log.error("fault", type=type(error).__name__, at=" ".join(trail))
