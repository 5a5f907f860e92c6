"""The launchers. One for another system than this can only be read."""

import configparser
import os
import re
import shlex
import sys

import pytest

from bridge.server.launcher import HOME, launcher
from tests.support.service import Service, rollbridge

AWKWARD = "Склеп & co's 100% $HOME `x` (1)!"
posix = pytest.mark.skipif(os.name != "posix", reason="needs sh")


def desktop_command(text):
    """The Exec line, read by the rules of the Desktop Entry Specification."""
    entry = configparser.ConfigParser(interpolation=None)
    entry.read_string(text)
    assert entry["Desktop Entry"]["Terminal"] == "true"
    line = entry["Desktop Entry"]["Exec"].replace("\\\\", "\\")
    assert "%" not in line.replace("%%", "")
    words = re.findall(r'"((?:\\["`$\\]|[^"`$\\])*)"|(\S+)', line.replace("%%", "%"))
    return [bare or re.sub(r"\\(.)", r"\1", quoted) for quoted, bare in words]


async def serves(folder, command):
    service = Service(folder)
    # The shell takes the flags that Service adds, and drops them. The launcher has its own.
    service.command = ["sh", "-c", f"exec {shlex.join(map(str, command))}", "launcher"]
    service.options = {"cwd": folder.parent, "start_new_session": True}
    await service.start()
    try:
        assert (folder / "gm.key").read_text("utf-8").strip() == service.token
        assert (await (await service.join()).roll("door = 6"))["outcome"] == "unlocked"
    finally:
        os.killpg(service.process.pid, 9)
        await service.__aexit__()


@posix
async def test_the_macos_launcher_serves_its_campaign(tmp_path):
    folder = tmp_path / AWKWARD
    name, text = launcher(
        "darwin", [sys.executable, "-m", "bridge", "serve", str(folder), "--port", "0"], "Game"
    )
    assert name == "Game.command"
    (tmp_path / name).write_text(text, "utf-8")
    (tmp_path / name).chmod(0o755)
    await serves(folder, [tmp_path / name])


@posix
async def test_the_linux_launcher_serves_its_campaign(tmp_path):
    folder = tmp_path / f'{AWKWARD} "a\\b"'
    name, text = launcher(
        "linux", [sys.executable, "-m", "bridge", "serve", str(folder), "--port", "0"], "Game"
    )
    assert name == "Game.desktop"
    assert f"\nPath={HOME}\n" in text
    await serves(folder, ["sh", "-c", 'cd "$0" && exec "$@"', HOME, *desktop_command(text)])


def test_the_windows_launcher_protects_its_paths():
    name, text = launcher("win32", [r"C:\Program Files\python.exe", rf"D:\{AWKWARD}", "E:\\"], "Game")
    lines = text.split("\r\n")
    assert name == "Game.cmd"
    assert lines[-3:] == [
        r'''"C:\Program Files\python.exe" "D:\Склеп & co's 100%% $HOME `x` (1)!" "E:\\"''',
        "if errorlevel 1 pause",
        "",
    ]
    before_utf8 = lines[: lines.index("chcp 65001 >nul")]
    assert "setlocal DisableDelayedExpansion" in before_utf8
    assert "".join(before_utf8).isascii()


def test_the_command_keeps_its_options_and_overwrites_only_its_own(tmp_path):
    made = rollbridge("shortcut", tmp_path / "Crypt", "--to", tmp_path)
    assert made.returncode == 0, made.stderr
    [path] = tmp_path.iterdir()
    assert (path.stem, os.access(path, os.X_OK)) == ("Rollbridge Crypt", True)
    assert str(path) in made.stdout
    assert "--" not in path.read_text("utf-8").rpartition("Crypt")[2]

    flags = ["--port", "4000", "--share", "--public-url", "https://example.org/game/"]
    flags += ["--players-port", "4001", "--online", "--tunnel", "cloudflared"]
    assert rollbridge("shortcut", tmp_path / "Crypt", "--to", tmp_path, *flags).returncode == 0
    assert " ".join(flags) in path.read_text("utf-8").replace('"', "")

    path.write_text("my notes", "utf-8")
    refused = rollbridge("shortcut", tmp_path / "Crypt", "--to", tmp_path)
    assert "not a launcher of ours" in refused.stderr
    assert (refused.returncode, path.read_text("utf-8")) == (1, "my notes")


def test_bad_arguments_get_a_plain_message(tmp_path):
    (tmp_path / "file").touch()
    for arguments, message in [
        (["--to", tmp_path / "missing"], "There is no folder"),
        ([tmp_path / "file", "--to", tmp_path], "is a file"),
        ([tmp_path / "two\nlines", "--to", tmp_path], "Rename the folder"),
        (["--public-url", "example.org", "--to", tmp_path], "whole address"),
    ]:
        refused = rollbridge("shortcut", *arguments)
        assert refused.returncode
        assert message in refused.stderr
        assert "Traceback" not in refused.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["file"]
