import pytest

from tests.server.parts import Inside
from tests.support.service import Service


@pytest.fixture(scope="session")
async def _long_lived(tmp_path_factory):
    async with Service(tmp_path_factory.mktemp("common") / "campaign") as running:
        yield running


@pytest.fixture
async def common(_long_lived):
    """One process for the tests that need no empty log. Each has its connections to itself."""
    yield _long_lived
    gm = await _long_lived.join()
    for seat in gm.of("state")[-1]["gm"]["seats"]:
        await gm.say(f'revoke "@{seat["id"]}"')
    while _long_lived.seats:
        await _long_lived.seats.pop().close()
    assert _long_lived.log.read_text("utf-8") == ""


@pytest.fixture
async def inside(tmp_path):
    async with Inside(tmp_path / "campaign") as running:
        yield running
