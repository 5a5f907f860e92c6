import asyncio
import os
import platform
import sqlite3
import sys
import tempfile
from pathlib import Path

from tests.benchmark import delivery, dice, scale, tables

PARTS = {"dice": dice, "delivery": delivery, "tables": tables, "scale": scale}


async def main(names):
    if unknown := set(names) - set(PARTS):
        sys.exit(f"There is no part {unknown.pop()!r}. The parts are: {', '.join(PARTS)}.")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}\n")
    print("| What | Rollbridge | Beside | Ratio | Target | Met |\n|---|--:|--:|--:|---|---|")
    for name in names or PARTS:
        # Not the system's temporary folder, which may be in memory, where a commit costs nothing.
        with tempfile.TemporaryDirectory(prefix=".benchmark-", dir=Path.cwd()) as folder:
            await PARTS[name].run(Path(folder))


asyncio.run(main(sys.argv[1:]))
