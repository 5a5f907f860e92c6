"""The real service in a process of its own, forked from one that has done the slow imports already."""

import asyncio
import multiprocessing
import os
import sys

import pytest

from tests.support.service import LOGS, PATIENCE, Service


class Forked(Service):
    """For tests that only start and kill it."""

    async def start(self):
        LOGS.append(self.log)
        forks = multiprocessing.get_context("forkserver")
        forks.set_forkserver_preload(["bridge.cli", __name__])
        self.output, theirs = forks.Pipe(duplex=False)
        words = ["serve", str(self.folder), "--port", str(self.port)]
        self.process = forks.Process(target=_run, args=(words, theirs, self.log), daemon=True)
        with theirs:
            self.process.start()
        assert await asyncio.to_thread(self.output.poll, PATIENCE)
        self.read_link(os.read(self.output.fileno(), 65536).decode())
        return self

    async def kill(self):
        self.process.kill()
        self.process.join()
        self.output.close()


def _run(words, output, log):
    from bridge.cli import main

    sys.argv[1:] = words
    with os.fdopen(output.fileno(), "w") as sys.stdout, log.open("a") as sys.stderr:
        main()


@pytest.fixture
async def service(tmp_path):
    async with (Forked if os.name == "posix" else Service)(tmp_path / "campaign") as running:
        yield running
