"""HTTP: the page's files and a health check. Nothing of a campaign is ever served here."""

from http import HTTPStatus
from pathlib import Path

import msgspec
from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from bridge import __version__
from bridge.model.incoming import PROTOCOL
from bridge.paths import MODULE, WEB

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
# Any site may frame the page, since Foundry's address is unknown.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
_HEALTH = msgspec.json.encode({"service": "rollbridge", "version": __version__, "protocol": PROTOCOL})
_ANY_ORIGIN = {"Access-Control-Allow-Origin": "*", "Access-Control-Allow-Private-Network": "true"}


class Site:
    def __init__(self, prefix: str = "") -> None:
        """A proxy may or may not take its prefix off the path, so both forms are served."""
        self._prefix = prefix.rstrip("/")
        # A request is only ever looked up in this list, so no path that it gives reaches the disk.
        self._files = {"/": WEB / "index.html"} | _listed("/bridge/web", WEB) | _listed("/vtt_module", MODULE)

    def respond(self, _: ServerConnection, request: Request) -> Response | None:
        """None lets the WebSocket's handshake go on."""
        path = request.path.partition("?")[0]
        if self._prefix and path.startswith(self._prefix + "/") and path not in self._files:
            path = path.removeprefix(self._prefix)
        if path == "/ws" and request.method == "GET":
            return None
        response = self._answer(request.method, path)
        if request.method == "HEAD":
            response.body = b""
        return response

    def _answer(self, method: str, path: str) -> Response:
        if path == "/healthz" and method in ("GET", "HEAD", "OPTIONS"):
            return _response(HTTPStatus.OK, _HEALTH, "application/json", _ANY_ORIGIN)
        if method not in ("GET", "HEAD"):
            return _response(HTTPStatus.METHOD_NOT_ALLOWED, more={"Allow": "GET, HEAD"})
        if file := self._files.get(path):
            return _response(HTTPStatus.OK, file.read_bytes(), _TYPES[file.suffix])
        if path == self._prefix:
            return _response(HTTPStatus.PERMANENT_REDIRECT, more={"Location": path + "/"})
        return _response(HTTPStatus.NOT_FOUND)


def _listed(url: str, folder: Path) -> dict[str, Path]:
    return {
        f"{url}/{file.relative_to(folder).as_posix()}": file
        for file in folder.rglob("*")
        if file.suffix in _TYPES
    }


def _response(
    status: HTTPStatus, body: bytes = b"", kind: str = "text/plain", more: dict[str, str] | None = None
) -> Response:
    body = body or f"{status.phrase}\n".encode()
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Content-Security-Policy": _POLICY,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
        "Connection": "close",
    }
    return Response(status, status.phrase, Headers(headers | (more or {})), body)
