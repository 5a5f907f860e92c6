"""The command line, the store and the service, on Windows's own Python under Wine."""

import hashlib
import os
import pty
import re
import select
import subprocess
import sys
import tomllib

import pytest
from websockets.sync.client import connect

from tests.platforms.tools import CACHE, from_conda_forge, long_on_linux, need, run
from tests.support.service import PATIENCE, ROOT

pytestmark = long_on_linux

# Those that the tests import. Windows needs colorama for click and pytest, which pip can't tell from here.
FOR_TESTS = (
    "colorama hypothesis jsonschema markdown-it-py playwright psutil pytest pytest-asyncio pytest-timeout"
)


@pytest.fixture(scope="module")
def windows():
    """The command that starts Windows's Python, and its environment."""
    wine = need("wine", "Debian's wine and wine64")
    if not (python := CACHE / "windows-python" / "python.exe").exists():
        from_conda_forge(python.parent, "--platform", "win-64", "python=3.11")
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    wanted += FOR_TESTS.split()
    lock = ROOT / "requirements.lock"
    wheels = (
        CACHE / f"windows-wheels-{hashlib.sha256(lock.read_bytes() + str(wanted).encode()).hexdigest()[:8]}"
    )
    if not wheels.exists():
        target = ("--platform", "win_amd64", "--python-version", "3.11", "--only-binary=:all:")
        run(sys.executable, "-m", "pip", "install", "--target", wheels, *target, "-c", lock, *wanted)
    # The inner run is of ordinary length. Wine must neither offer downloads nor add to the desktop's menus.
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(("ROLLBRIDGE", "PYT"))
    }
    environment = inherited | {
        "WINEPREFIX": str(CACHE / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",
        "DISPLAY": "",
        "LC_ALL": "C.UTF-8",
        "PYTHONPATH": f"Z:{wheels}",
        "PYTHONPYCACHEPREFIX": f"Z:{CACHE / 'windows-bytecode'}",
    }
    return [wine, str(python)], environment


@pytest.mark.parametrize("tests", ["tests/cli", "tests/store", "tests/server"])
def test_these_tests_pass_there(windows, tests):
    command, environment = windows
    done = subprocess.run(
        [*command, "-m", "pytest", "-q", "-p", "no:cacheprovider", "--tb=short", tests],
        cwd=ROOT,
        env=environment,
        input=b"",  # with anything but pipes, that Python can't start
        capture_output=True,
        check=False,
    )
    output = (done.stdout + done.stderr).decode(errors="replace")
    print(output)
    assert done.returncode == 0
    assert re.search(r"\d+ passed", output)


def test_closing_the_console_closes_the_journal_of_the_default_campaign(windows, tmp_path):
    """Wine makes a Windows console of a terminal, and closes it when the terminal goes."""
    command, environment = windows
    start = (
        "import os, sys, runpy; os.environ['USERPROFILE'] = os.environ['LOCALAPPDATA'] = sys.argv.pop(1)\n"
    )
    start += "runpy.run_module('bridge', run_name='__main__')"
    window, terminal = pty.openpty()
    with subprocess.Popen(
        [*command, "-c", start, f"Z:{tmp_path}", "serve", "--port", "0", "--no-browser"],
        cwd=ROOT,
        env=environment,
        stdin=terminal,
        stdout=terminal,
        stderr=terminal,
        start_new_session=True,
    ) as service:
        try:
            shown = b""
            while not (port := re.search(rb"127\.0\.0\.1:(\d+)/#", shown)):
                assert select.select([window], [], [], PATIENCE)[0], shown
                shown += os.read(window, 4096)
            folder = tmp_path / "Rollbridge" / "campaign"
            token = (folder / "gm.key").read_text().strip()
            with connect(f"ws://127.0.0.1:{int(port[1])}/ws", proxy=None) as socket:
                socket.send(f'{{"type":"hello","protocol":1,"token":"{token}"}}')
                socket.send('{"type":"say","id":"r","text":"3d"}')
                assert any('"type":"done"' in frame for frame in socket)
            os.close(terminal)
            os.close(window)
            service.wait(PATIENCE)
        finally:
            service.kill()
    assert [path.name for path in folder.glob("journal*")] == ["journal.sqlite"]
