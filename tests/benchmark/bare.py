"""The yardstick: a websockets server that only commits, broadcasts and acknowledges.

python -m tests.benchmark.bare DATABASE MESSAGE_BYTES
"""

import asyncio
import sqlite3
import sys

from websockets.asyncio.server import broadcast, serve


async def main(path, size):
    database = sqlite3.connect(path, isolation_level=None)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; CREATE TABLE log (text)"
    )
    message = b'{"type":"entry"}'.ljust(size)

    async def handler(socket):
        async for _ in socket:
            database.execute("INSERT INTO log VALUES (?)", (message,))
            broadcast(server.connections, message, text=True)
            await socket.send('{"type":"done"}')

    async with serve(handler, "127.0.0.1", 0, compression=None) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await server.serve_forever()


asyncio.run(main(sys.argv[1], int(sys.argv[2])))
