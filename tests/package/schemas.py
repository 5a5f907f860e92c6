"""The JSON Schemas, made from the structs. To write them anew: ``python -m tests.package.schemas``."""

import json

import msgspec

from bridge.model.incoming import Incoming
from bridge.model.outgoing import Outgoing
from bridge.model.settings import Settings
from bridge.tables.readers.toml import TableFile
from tests.support.service import ROOT

FOLDER = ROOT / "schemas"
SUBJECTS = {
    "client-frames.json": ("A frame that a client sends", Incoming),
    "service-frames.json": ("A frame that the service sends", Outgoing),
    "table.json": ("A table file in TOML", TableFile),
    "campaign.json": ("campaign.toml", Settings),
}


def schema(name):
    title, subject = SUBJECTS[name]
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title}
    return json.loads(msgspec.json.encode(head | msgspec.json.schema(subject)))


if __name__ == "__main__":
    for each in SUBJECTS:
        (FOLDER / each).write_text(json.dumps(schema(each), indent=1) + "\n", "utf-8", newline="\n")
