"""Reading a client's frame, and naming what is wrong with a bad one."""

import json
import re
from contextlib import suppress

import msgspec

from bridge.model.errors import Lang, Refusal
from bridge.model.incoming import PROTOCOL, Incoming

_decode = msgspec.json.Decoder(Incoming).decode
_LOOKED_AT = 64 * 1024  # of a bad frame, for its id and language


def decode(data: str | bytes) -> Incoming:
    if not isinstance(data, str):
        raise Refusal("bad_frame.binary")
    try:
        try:
            frame: Incoming = _decode(data)
        except msgspec.DecodeError:
            if not re.search(r"\\u[dD][89a-fA-F]", data):
                raise
            # JavaScript makes half an emoji by cutting a string, and only the slower reader takes that.
            frame = _decode(json.dumps(json.loads(data), ensure_ascii=False).encode(errors="replace"))
    except msgspec.ValidationError as error:
        protocol = _fields(data).get("protocol", PROTOCOL)
        if isinstance(protocol, int) and 0 <= protocol < 1000:
            check_protocol(protocol)
        raise Refusal("bad_frame.field", detail=str(error)[:200]) from None
    except (msgspec.DecodeError, ValueError) as error:
        raise Refusal("bad_frame.json", detail=str(error)[:200]) from None
    except RecursionError:
        raise Refusal("bad_frame.json", detail="it is nested too deep") from None
    return frame


def check_protocol(protocol: int) -> None:
    if protocol != PROTOCOL:
        raise Refusal("bad_version.protocol", ours=PROTOCOL, theirs=protocol)


def id_in(data: str | bytes) -> str | None:
    """The id of a frame that is refused, so that its sender stops waiting."""
    found = _fields(data).get("id")
    return found[:200].encode(errors="replace").decode() if isinstance(found, str) else None


def lang_in(data: str | bytes, usual: Lang) -> Lang:
    tag = _fields(data).get("lang")
    if not isinstance(tag, str) or not tag:
        return usual
    return "ru" if re.match("ru(?![a-z])", tag, re.I) else "en"


def _fields(data: str | bytes) -> dict[str, object]:
    with suppress(ValueError, RecursionError):
        if len(data) <= _LOOKED_AT and isinstance(fields := json.loads(data), dict):
            return fields
    return {}
