"""What the runs on other platforms need. They are long, so only ``tests/run.py --long`` makes them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
import pytest

CACHE = Path(os.environ.get("ROLLBRIDGE_TOOLS") or platformdirs.user_cache_path("rollbridge-tests"))

long_on_linux = pytest.mark.skipif(
    not os.environ.get("ROLLBRIDGE_LONG") or sys.platform != "linux",
    reason="other platforms are tried from Linux, by tests/run.py --long",
)


def need(program, package):
    """A missing tool fails the run, so that nobody takes a platform for tested."""
    path = shutil.which(program)
    if not path:
        pytest.fail(f"This was NOT run: it needs {program}. Install {package}.", pytrace=False)
    return path


def from_conda_forge(folder, *words):
    micromamba = need("micromamba", "micromamba, which fetches programs from conda-forge")
    run(micromamba, "create", "-y", "-p", folder, "--override-channels", "-c", "conda-forge", *words)


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    if done.returncode:
        pytest.fail(f"This was NOT run: a tool could not be installed.\n{done.stderr[-2000:]}", pytrace=False)
