"""``rollbridge serve``."""

import asyncio
import errno
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from urllib.parse import quote, urlsplit

import click

from bridge import __version__
from bridge.cli.options import folder_argument
from bridge.server import logs
from bridge.server.links import Links
from bridge.server.service import Running, running
from bridge.store.folder import Folder


def _public_url(_: click.Context, __: click.Parameter, url: str | None) -> str:
    if url is None:
        return ""
    with suppress(ValueError):
        parts = urlsplit(url)
        if (
            parts.scheme in ("http", "https")
            and parts.hostname
            and parts.port != 0
            and not set("?# ") & set(url)
        ):
            return f"{parts.scheme}://{parts.netloc}{quote(parts.path.rstrip('/'), safe='/%')}/"
    raise click.BadParameter("give the page's whole address, such as https://example.org/rollbridge/")


@click.command()
@folder_argument
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=30300, show_default=True, help="0 takes any free one."
)
@click.option("--share", is_flag=True, help="Let phones and other computers on the home network join.")
@click.option(
    "--public-url", metavar="URL", callback=_public_url, help="Where a reverse proxy serves the page."
)
@click.option("--no-browser", is_flag=True, help="Don't open the GM screen.")
@click.option(
    "--log-level", type=click.Choice(["debug", "info", "warning", "error"]), default="info", show_default=True
)
def serve(
    folder: Folder,
    host: str | None,
    port: int,
    share: bool,
    public_url: str,
    no_browser: bool,
    log_level: str,
) -> None:
    """Serve the campaign in FOLDER, and print the GM's link.

    A folder that is missing or empty becomes a new campaign. With none, the default campaign is served.
    """
    links = Links(host or ("0.0.0.0" if share else "127.0.0.1"), port, public_url)
    if share and not links.shared:
        raise click.UsageError(
            f"--share opens the service to the network, and --host {host} keeps it closed."
        )
    logs.configure(log_level)
    sys.setswitchinterval(0.001)  # so that a large table, read in a thread, delays rolls less
    browse = sys.stdout is not None and sys.stdout.isatty() and not no_browser
    try:
        # Windows' usual loop stops listening for good if a client goes away while it is being accepted.
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(_serve(folder, links, browse=browse))
    except (OSError, UnicodeError) as error:
        raise click.ClickException(_cannot_listen(links, error)) from None


async def _serve(folder: Folder, links: Links, *, browse: bool) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    loop.set_exception_handler(lambda _, context: logs.fault(context.get("exception") or RuntimeError()))
    with suppress(NotImplementedError):  # on Windows, Ctrl-C comes as KeyboardInterrupt
        for each in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(each, stop.set)
    async with running(folder, links) as service:
        with suppress(OSError):  # the output may go to a full disk
            click.echo(_banner(folder, links, service))
        if browse:  # some browsers don't return until they are closed
            threading.Thread(target=webbrowser.open, args=[links.own(service.key)], daemon=True).start()
        await stop.wait()


def _banner(folder: Folder, links: Links, service: Running) -> str:
    lines = [
        f"Rollbridge {__version__} is serving {folder.path}",
        "",
        f"  The GM's link:  {links.own(service.key)}",
        *(f"  From elsewhere: {link}" for link in links.for_others(service.key)),
        "",
        "Open it in a browser, or paste it into Foundry. It shows every secret, so keep it to yourself.",
    ]
    if not links.shared:
        lines.append("Only this computer can connect. For players' phones, add --share.")
    elif not links.for_others(""):
        lines.append("This computer is on no network, so phones can't join yet.")
    if folder.open_to_others():
        lines.append("This disk lets other users read the campaign's folder, and so its secrets.")
    if count := len(service.hub.problems):
        lines.append(f"Table files with a problem: {count}. The GM screen lists them under Tables.")
    return "\n".join([*lines, "Ctrl-C stops Rollbridge. Everything is saved as it happens."])


def _cannot_listen(links: Links, error: OSError | UnicodeError) -> str:
    if isinstance(error, (socket.gaierror, UnicodeError)):
        return f"There is no address {links.host!r}. Check --host."
    if error.errno == errno.EADDRINUSE:
        return f"Port {links.port} is in use. Close the program that has it, or choose another with --port."
    reason = error.strerror.rpartition(": ")[2] if error.strerror else "the address isn't this computer's"
    return f"Can't listen on {links.host}, port {links.port}: {reason}. Check --host and --port."
