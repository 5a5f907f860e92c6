from types import SimpleNamespace

import pytest

from tests.secrecy.inside import Inside, table_file


@pytest.fixture
async def table(tmp_path):
    """The GM, Anna, Boris and Clara at a service with one open table, "omens", and one closed, "vault"."""
    async with Inside(tmp_path / "campaign") as service:
        files = {
            "omens": table_file("omens", "A crow", "A crow", open=True),
            "vault": table_file("vault", "[[table hoard]]", "[[table hoard]]"),
            "hoard": table_file("hoard", "A crown", "A crown"),
        }
        for name, text in files.items():
            (service.folder / "tables" / f"{name}.toml").write_text(text, "utf-8")
        await service.take_up_files()
        gm, anna, boris, clara = await service.table("Anna", "Boris", "Clara")
        yield SimpleNamespace(service=service, gm=gm, anna=anna, boris=boris, clara=clara)
