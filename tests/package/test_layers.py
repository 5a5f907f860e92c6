import re

import pytest

from bridge.paths import PACKAGE

LAYERS = ["model", "dice", "tables", "sheets", "rules", "game", "language", "store", "server", "cli"]
NARROWER = {"language": {"model", "dice"}, "store": {"model", "tables"}}


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_a_package_uses_only_those_before_it(layer):
    source = "".join(file.read_text("utf-8") for file in (PACKAGE / layer).rglob("*.py"))
    used = set(re.findall(r"(?m)^\s*(?:from|import) bridge\.(\w+)", source)) - {layer, "paths"}
    assert used <= NARROWER.get(layer, set(LAYERS[: LAYERS.index(layer)]))
