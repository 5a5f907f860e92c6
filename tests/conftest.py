import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.browser import chromium
from tests.support.service import Service

_COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=200, **_COMMON)
settings.register_profile("long", max_examples=10_000, **_COMMON)
settings.load_profile("long" if os.environ.get("ROLLBRIDGE_LONG") else "quick")


@pytest.fixture
async def service(tmp_path):
    async with Service(tmp_path / "campaign") as running:
        yield running


@pytest.fixture(scope="session")
async def browser():
    async with chromium() as running:
        yield running
