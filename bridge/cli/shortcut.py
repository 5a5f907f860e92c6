"""``rollbridge shortcut``: a file that starts the service at a double click."""

import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

import click
import platformdirs
from click.core import ParameterSource

from bridge.cli.serve import serve
from bridge.paths import PACKAGE, WEB

MARK = "Made by rollbridge shortcut."
# A launcher starts here, so that `-m bridge` finds this very package and no stray file of that name.
HOME = PACKAGE.parent


def batch_file(command: Sequence[str]) -> str:
    """For Windows, whose paths hold no quotes."""

    def quoted(word: str) -> str:
        # A backslash before the closing quote would escape it.
        return '"' + re.sub(r"(\\+)$", r"\1\1", word).replace("%", "%%") + '"'

    lines = [
        "@echo off",
        f"rem {MARK}",
        "setlocal DisableDelayedExpansion",
        "chcp 65001 >nul",  # the lines below are UTF-8
        "title Rollbridge",
        f"pushd {quoted(str(HOME))}",
        " ".join(map(quoted, command)),
        "if errorlevel 1 pause",
    ]
    return "".join(f"{line}\r\n" for line in lines)


def shell_script(command: Sequence[str]) -> str:
    """For macOS, which opens it in Terminal."""
    return f"#!/bin/sh\n# {MARK}\ncd {shlex.quote(str(HOME))}\nexec {shlex.join(command)}\n"


def desktop_entry(command: Sequence[str], name: str) -> str:
    """For Linux desktops. A shell keeps the terminal open after a failure, to show its message."""

    def escaped(value: object) -> str:
        return str(value).replace("\\", "\\\\")

    def quoted(word: str) -> str:
        return '"' + re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%") + '"'

    words = ["-c", '"$@" || read -r _', "rollbridge", *command]
    lines = [
        f"# {MARK}",
        "[Desktop Entry]",
        "Type=Application",
        f"Name={escaped(name)}",
        f"Exec=sh {escaped(' '.join(map(quoted, words)))}",
        f"Path={escaped(HOME)}",
        f"Icon={escaped(WEB / 'icon.svg')}",
        "Terminal=true",
        "Categories=Game;",
    ]
    return "".join(f"{line}\n" for line in lines)


def launcher(platform: str, command: Sequence[str], name: str) -> tuple[str, str]:
    """The name and the text of the launcher for a ``sys.platform``."""
    if platform == "win32":
        return f"{name}.cmd", batch_file(command)
    if platform == "darwin":
        return f"{name}.command", shell_script(command)
    return f"{name}.desktop", desktop_entry(command, name)


def _campaign(folder: Path) -> Path:
    folder = folder.expanduser().resolve()
    if re.search(r"[\x00-\x1f\ud800-\udfff]", str(folder)):
        raise click.ClickException(f"A launcher can't hold the path {str(folder)!r}. Rename the folder.")
    if folder.exists() and not folder.is_dir():
        raise click.ClickException(f"{folder} is a file. Give the campaign's folder.")
    return folder


def _is_given(option: str) -> bool:
    return click.get_current_context().get_parameter_source(option) is not ParameterSource.DEFAULT


def _write(path: Path, text: str) -> None:
    if not path.parent.is_dir():
        raise click.ClickException(f"There is no folder {path.parent}. Name one for the launcher with --to.")
    if path.exists() and MARK.encode() not in path.read_bytes():
        raise click.ClickException(
            f"{path} is not a launcher of ours. Move it, or choose a folder with --to."
        )
    path.write_bytes(text.encode("utf-8"))
    path.chmod(0o755)


@click.command(params=[each for each in serve.params if each.name in ("port", "share", "public_url")])
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@click.option(
    "--to", metavar="DIR", type=click.Path(path_type=Path), help="Where to put it.  [default: the desktop]"
)
def shortcut(folder: Path | None, port: int, share: bool, public_url: str, to: Path | None) -> None:
    """Make a launcher that serves a campaign at a double click."""
    try:
        folder = folder and _campaign(folder)
        command = [sys.executable, "-m", "bridge", "serve"]
        command += [str(folder)] if folder else []
        command += ["--port", str(port)] if _is_given("port") else []
        command += ["--share"] if share else []
        command += ["--public-url", public_url] if public_url else []
        name, text = launcher(sys.platform, command, f"Rollbridge {folder.name if folder else ''}".strip())
        path = (to or platformdirs.user_desktop_path()).expanduser() / name
        _write(path, text)
    except (OSError, RuntimeError) as error:  # RuntimeError is pathlib's, for an unknown ~user
        raise click.ClickException(f"Can't make the launcher: {error}. Check the folders' names.") from error
    click.echo(f"Made {path}\nDouble-click it to start Rollbridge, and close its window to stop.")
    if path.suffix == ".desktop":
        click.echo("If the desktop asks, allow it to launch.")
    if folder and not folder.exists():
        click.echo(f"There is no campaign in {folder} yet. The first start will make one.")
