"""A reverse proxy on the loopback address, which serves one service under a path and can lose its link."""

import asyncio
from contextlib import suppress

PATH = "/games/crypt"


class Proxy:
    def __init__(self, *, strips_path=True):
        self.strips_path = strips_path
        self.upstream = None  # the service's port
        self.drops_answers = False
        self._down = False
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._writers = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}{PATH}/"
        return self

    async def __aexit__(self, *error):
        self._server.close()
        self.cut()
        self._flowing.set()
        await self._server.wait_closed()

    def cut(self):
        self._down = True
        for writer in self._writers:
            writer.transport.abort()

    def stall(self):
        """Hold all traffic and close nothing. What was held goes on its way once the link is mended."""
        self._flowing.clear()

    def mend(self):
        self._flowing.set()
        self._down = self.drops_answers = False

    async def _serve(self, reader, writer):
        self._writers.add(writer)
        with suppress(OSError, asyncio.IncompleteReadError):
            head = await reader.readuntil(b"\r\n\r\n")
            if not head.startswith(f"GET {PATH}/".encode()):
                writer.write(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n")
            elif not self._down:
                answers, requests = await asyncio.open_connection("127.0.0.1", self.upstream)
                self._writers.add(requests)
                requests.write(head.replace(PATH.encode(), b"", 1) if self.strips_path else head)
                await asyncio.gather(self._carry(reader, requests), self._carry(answers, writer, back=True))
        writer.close()

    async def _carry(self, reader, writer, *, back=False):
        with suppress(OSError):
            while data := await reader.read(65536):
                await self._flowing.wait()
                if not (back and self.drops_answers):
                    writer.write(data)
        writer.close()
