"""The module against Foundry's published types, in place of the loose ones that the linters use."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from bridge.paths import MODULE

PLANTED = "/** @param {Combat.Implementation} combat */\nexport const planted = (combat) => combat.rownd;\n"


@pytest.mark.skipif(not os.environ.get("ROLLBRIDGE_LONG"), reason="it installs 122 MB")
def test_the_module_fits_foundrys_types(tmp_path):
    def run(program, *args):
        command = [shutil.which(program), *args]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)

    shutil.copytree(Path(__file__).with_name("types"), tmp_path, dirs_exist_ok=True)
    shutil.copytree(MODULE / "scripts", tmp_path / "scripts")
    (tmp_path / "scripts/planted.mjs").write_text(PLANTED, "utf-8")
    installed = run("npm", "install", "--legacy-peer-deps", "--ignore-scripts", "--no-audit", "--no-fund")
    assert installed.returncode == 0, installed.stderr

    report = run("node", "node_modules/typescript/bin/tsc").stdout
    faults = [line.partition("(")[0] for line in report.splitlines() if "error TS" in line]
    assert faults == ["scripts/planted.mjs"], report
