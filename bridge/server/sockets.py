"""A WebSocket that is read in small pieces and has a bounded outbox, and a cap on those with no seat."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import PayloadTooBig
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.protocol import Event, State

from bridge.language.phrases import phrase
from bridge.model import limits
from bridge.model.errors import Lang
from bridge.model.outgoing import Error
from bridge.server.allowance import Bucket
from bridge.server.frames import encode

TRY_LATER = 4003

# The library parses all that it is given before anyone else has a turn. Its usual 256 KiB holds 40,000 pings.
_LARGE_READ = memoryview(bytearray(64 * 1024))
_SMALL_READ = _LARGE_READ[:512]
_REQUEST_BYTES = 64 * 1024
_LINGER = 1  # seconds in which the other side may read why it is closed


def pack(text: bytes) -> bytes:
    """A text frame as it goes on the wire. With no compression, that is the same for every socket."""
    return Frame(Opcode.TEXT, text).serialize(mask=False)


class Socket(ServerConnection, asyncio.BufferedProtocol):
    def __init__(self, *args: Any, strangers: "dict[Socket, None]", **options: Any) -> None:
        super().__init__(*args, **options)
        self.lang: Lang = "en"
        self._strangers = strangers
        self._trusted = False
        self._gathered: list[bytes] | None = None
        self._request_bytes = 0
        self._largest_post = 0  # since the outbox was last empty
        self._chatter = Bucket(limits.COMMANDS_PER_SECOND, limits.COMMAND_BURST)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """The oldest stranger makes way, so that idle sockets can't lock the table out."""
        super().connection_made(transport)
        self._strangers[self] = None
        if len(self._strangers) > limits.STRANGERS:
            oldest = next(iter(self._strangers))
            oldest.known()
            oldest.cut_off(TRY_LATER, "too many connections have not said hello")

    def connection_lost(self, exc: Exception | None) -> None:
        self.known()
        super().connection_lost(exc)

    def known(self) -> None:
        self._strangers.pop(self, None)

    def trust(self) -> None:
        """It is the GM's. The parser is already waiting under the old limit, and a pong uses that wait up."""
        self._trusted = True
        self.protocol.max_message_size = limits.GM_FRAME_BYTES
        if self.alive:
            self.protocol.send_ping(b"")
            self.send_data()

    def get_buffer(self, sizehint: int) -> memoryview:
        """All sockets share it, since each read is copied out before the next."""
        return _LARGE_READ if self._trusted else _SMALL_READ

    def buffer_updated(self, nbytes: int) -> None:
        before = self.protocol.state
        self.data_received(bytes(_LARGE_READ[:nbytes]))
        if before is State.CONNECTING:
            self._request_bytes += nbytes
            if self._request_bytes > _REQUEST_BYTES:
                self.transport.abort()
        elif before is State.OPEN and self.protocol.state is not State.OPEN and not self._trusted:
            self.loop.call_later(_LINGER, self.transport.abort)  # it no longer counts against its seat
        self._drop_if_stalled()  # the library answers pings whether or not they are read

    def process_event(self, event: Event) -> None:
        """Pings, pongs and fragments never reach the session, so its allowance doesn't count them."""
        super().process_event(event)
        if self._trusted or not isinstance(event, Frame) or (event.fin and event.opcode in DATA_OPCODES):
            return
        if not self._chatter.take():
            self.cut_off(CloseCode.POLICY_VIOLATION, "too many pings or fragments")

    def send_data(self) -> None:
        """Write the library's own frames in one go. If it closes on a frame that is too big, say so first."""
        writes = self.protocol.writes
        if writes and isinstance(self.protocol.parser_exc, PayloadTooBig):
            most = limits.GM_FRAME_BYTES if self._trusted else limits.PLAYER_FRAME_BYTES
            error = Error("limit", phrase(self.lang, "limit.frame", most=most // 1024))
            writes.insert(0, pack(encode(error)))
        if len(writes) > 2:
            writes[:-1] = [b"".join(writes[:-1])]  # the last may be the empty one that ends the stream
        super().send_data()

    def post(self, frame: bytes) -> None:
        """Send without ever waiting for the reader."""
        self.post_packed(pack(frame))

    @contextmanager
    def gathered(self) -> Iterator[None]:
        """What is posted meanwhile goes out in one write."""
        self._gathered = []
        try:
            yield
        finally:
            data, self._gathered = b"".join(self._gathered), None
            self.post_packed(data)

    def post_packed(self, data: bytes) -> None:
        if self._gathered is not None:
            self._gathered.append(data)
        elif data and self.alive:
            self.transport.write(data)
            if self.paused:
                self._largest_post = max(self._largest_post, len(data))
                self._drop_if_stalled()

    def resume_writing(self) -> None:
        self._largest_post = 0
        super().resume_writing()

    async def pace(self) -> None:
        """Let others have a turn, and wait for as long as the reader goes on taking what it was sent."""
        await asyncio.sleep(0)
        while self.paused and not self.transport.is_closing():
            waiting = self.transport.get_write_buffer_size()
            try:
                async with asyncio.timeout(limits.STALL_SECONDS):
                    await self.drain()
            except OSError:  # TimeoutError is one
                if self.transport.get_write_buffer_size() >= waiting:
                    self.transport.abort()

    def dismiss(self, code: int) -> None:
        """Close without waiting for the other side, which may never read again."""
        self._send_close(code, "")
        self.loop.call_later(_LINGER, self.transport.abort)

    def cut_off(self, code: int, reason: str) -> None:
        self._send_close(code, reason)
        self.transport.abort()

    @property
    def alive(self) -> bool:
        return self.protocol.state is State.OPEN and not self.transport.is_closing()

    def _send_close(self, code: int, reason: str) -> None:
        if self.alive:
            self.protocol.send_close(code, reason)
            self.send_data()

    def _drop_if_stalled(self) -> None:
        """One frame may be larger than the outbox. Its reader would only come back and ask for it again."""
        if self.paused and self.transport.get_write_buffer_size() > limits.OUTBOX_BYTES + self._largest_post:
            self.transport.abort()


def factory(strangers: dict[Socket, None]) -> Any:
    """For ``serve``, whose annotations ask for a class where any callable will do."""
    return partial(Socket, strangers=strangers)
