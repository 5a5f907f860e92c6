"""A WebSocket with a bounded outbox, and a cap on those that have not said hello."""

import asyncio
from functools import partial
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.protocol import State

from bridge.model import limits


class Socket(ServerConnection):
    def __init__(self, *args: Any, strangers: "dict[Socket, None]", **options: Any) -> None:
        super().__init__(*args, **options)
        self._strangers = strangers

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """The oldest stranger makes way, so that idle sockets can't lock the table out."""
        super().connection_made(transport)
        self._strangers[self] = None
        if len(self._strangers) > limits.STRANGERS:
            oldest = next(iter(self._strangers))
            oldest.known()
            if oldest.state is State.OPEN:
                oldest.protocol.send_close(4003, "too many connections have not said hello")
                oldest.send_data()
            oldest.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.known()
        super().connection_lost(exc)

    def known(self) -> None:
        self._strangers.pop(self, None)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self._drop_if_stalled()  # the library answers pings whether or not they are read

    def allow_large_frames(self) -> None:
        """The parser is already waiting under the old limit, so a pong is asked for to use that wait up."""
        self.protocol.max_message_size = limits.GM_FRAME_BYTES
        if self.state is State.OPEN:
            self.protocol.send_ping(b"")
            self.send_data()

    def post(self, *frames: bytes) -> None:
        """Send at once, in one write, and never wait for the reader."""
        if self.protocol.state is State.OPEN and not self.transport.is_closing():
            for frame in frames:
                self.protocol.send_text(frame)
            self.transport.write(b"".join(self.protocol.data_to_send()))
            self._drop_if_stalled()

    async def pace(self) -> None:
        """Let others have a turn, and wait until the reader has taken what it was sent."""
        await asyncio.sleep(0)
        try:
            async with asyncio.timeout(limits.STALL_SECONDS):
                await self.drain()
        except OSError:  # TimeoutError is one
            self.transport.abort()

    def dismiss(self, code: int) -> None:
        """Close without waiting for the other side, which may never read again."""
        if self.state is State.OPEN:
            self.protocol.send_close(code)
            self.send_data()
        self.loop.call_later(1, self.transport.abort)

    @property
    def alive(self) -> bool:
        return self.protocol.state is State.OPEN and not self.transport.is_closing()

    def _drop_if_stalled(self) -> None:
        if self.transport.get_write_buffer_size() > limits.OUTBOX_BYTES:
            self.transport.abort()


def factory(strangers: dict[Socket, None]) -> Any:
    """For ``serve``, whose annotations ask for a class where any callable will do."""
    return partial(Socket, strangers=strangers)
