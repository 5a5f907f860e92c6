"""Putting the service together, and taking it down promptly."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from websockets.asyncio.server import serve

from bridge.dice.source import Source
from bridge.game.starter import FIRST_STATE
from bridge.model import limits
from bridge.server import logs, sockets
from bridge.server.engine import Engine
from bridge.server.files import Files
from bridge.server.hub import Hub
from bridge.server.links import Links
from bridge.server.session import attend
from bridge.server.static import Site
from bridge.server.table_folder import TableFolder
from bridge.store.folder import Folder
from bridge.store.journal import Journal
from bridge.store.settings import read_settings

_GOING_AWAY = 1001
_PARTING_SECONDS = 1.5


class Running(NamedTuple):
    hub: Hub
    files: Files
    key: str


@asynccontextmanager
async def running(folder: Folder, links: Links, source: Source | None = None) -> AsyncIterator[Running]:
    """Serve a campaign. A port of 0 in ``links`` becomes the one that was free."""
    with folder.held(FIRST_STATE):
        settings, key, tables = read_settings(folder.settings), folder.read_key(), TableFolder(folder.tables)
        tables.scan()
        with closing(Journal.open(folder.journal, writing=True)) as journal:
            hub = Hub(Engine(journal, settings, tables.shelf, source), links, key)
            files = Files(folder, tables, hub)
            async with _listening(hub, files):
                watch = asyncio.create_task(files.watch())
                try:
                    yield Running(hub, files, key)
                finally:
                    watch.cancel()


@asynccontextmanager
async def _listening(hub: Hub, files: Files) -> AsyncIterator[None]:
    async def handler(socket: Any) -> None:
        await attend(hub, files, socket)

    strangers: dict[sockets.Socket, None] = {}
    host: Any = ["0.0.0.0", "::"] if hub.links.host == "::" else hub.links.host  # players' links are IPv4
    server = await serve(
        handler,
        host,
        hub.links.port,
        process_request=Site(urlsplit(hub.links.public_url).path).respond,
        create_connection=sockets.factory(strangers),
        compression=None,  # it is slower here, and sizes could tell of content
        max_size=limits.PLAYER_FRAME_BYTES,
        max_queue=4,
        open_timeout=limits.HELLO_SECONDS,
        close_timeout=1,
        server_header=None,
        logger=logs.SILENT,
    )
    hub.links.port = next(iter(server.sockets)).getsockname()[1]
    try:
        yield
    finally:
        # The library would wait for stalled readers, and for sockets that never sent a request.
        for stranger in list(strangers):
            stranger.transport.abort()
        for client in hub.clients:
            client.socket.dismiss(_GOING_AWAY)
        server.close(close_connections=False)
        with suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), _PARTING_SECONDS)
        for handling in server.handler_tasks:  # a long search, or a backlog of frames
            handling.cancel()
