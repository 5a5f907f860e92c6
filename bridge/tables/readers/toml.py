"""Rollbridge's own format."""

import re
import tomllib
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from bridge.model.errors import Refusal
from bridge.model.throws import Better
from bridge.tables.build import Draft, Entry, place
from bridge.tables.text import excerpt, plain


class TableFile(Struct, forbid_unknown_fields=True):
    """A roll table."""

    rows: Annotated[
        dict[str, str | int] | list[str | int],
        Meta(description='Text by key, such as "3-5" or "12+"; or a list of equally likely rows.'),
    ]
    name: Annotated[str, Meta(description="By default, the name of the file.")] = ""
    dice: Annotated[str, Meta(description='Such as "3d" or "1d, 1d". By default, told from the keys.')] = ""
    better: Annotated[Better | None, Meta(description="Which end is better for the party.")] = None
    open: Annotated[bool, Meta(description="Whether players may roll it.")] = False
    replacement: Annotated[bool, Meta(description="If false, a drawn row stays out until a reset.")] = True


def read(text: str) -> list[Draft]:
    fields = {name.lower(): value for name, value in _load(text).items()}
    for name in fields.keys() - TableFile.__struct_fields__:
        raise Refusal("bad_file.toml_field", field=excerpt(name), known=TableFile.__struct_fields__)
    if isinstance(better := fields.get("better"), str):
        fields["better"] = better.lower()
    if "rows" not in fields:
        raise Refusal("bad_file.toml_rows")
    try:
        table = msgspec.convert(fields, TableFile)
    except msgspec.ValidationError as error:
        field = re.findall(r"`\$\.(\w+)", str(error))[-1]
        raise Refusal("bad_file.toml_value", field=field) from None
    rows = table.rows.items() if isinstance(table.rows, dict) else (("", row) for row in table.rows)
    entries = [Entry(number, key, str(row)) for number, (key, row) in enumerate(rows, 1)]
    draft = Draft(entries, table.name, table.dice.strip(), unit="row", better=table.better, open=table.open)
    draft.replacement = table.replacement
    return [draft]


def _load(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text.replace("\xa0", " "))
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"\(at line (\d+)", str(error))
        lines = text.rstrip().split("\n")
        number = min(int(found[1]), len(lines)) if found else len(lines)
        key = "bad_file.toml_twice" if "overwrite" in str(error) else "bad_file.toml"
        cause = Refusal(
            key, text=excerpt(lines[number - 1]), detail=plain(str(error).partition(" (at ")[0])[:80]
        )
        raise place("line", number, cause) from None
    except (RecursionError, ValueError):
        raise Refusal("bad_file.tangled") from None
