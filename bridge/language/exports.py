"""The log as a document. What people typed stays text in both formats."""

import csv
import re
from collections.abc import Iterable
from typing import TextIO

from bridge.model.outgoing.entries import Entry

_COLUMNS = (
    "time",
    "by",
    "speaker",
    "kind",
    "label",
    "visibility",
    "faces",
    "total",
    "target",
    "outcome",
    "struck",
    "text",
    "id",
)
# A spreadsheet that expects another separator would start a new cell at a semicolon or a line's end.
_FORMULA = re.compile(r"(^|[;\t\n])(?=[\s\"]*[=+\-@＝＋－＠])")
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#!$@]|^[-+=]|(?<=[=%])[=%]|(?<=\d)[.)](?= |$)|:(?=//)|(?<=www)\.")


def write_csv(entries: Iterable[Entry], out: TextIO) -> None:
    out.write("\ufeff")  # without it, Excel misreads Russian
    writer = csv.writer(out)
    writer.writerow(_COLUMNS)
    for entry in entries:
        writer.writerow(_cell(getattr(entry, column)) for column in _COLUMNS)


def _cell(value: str | int | tuple[int, ...] | None) -> str | int:
    if isinstance(value, tuple):
        return " ".join(map(str, value))
    if isinstance(value, bool):
        return "yes" if value else ""
    return _FORMULA.sub(r"\1'", value) if isinstance(value, str) else "" if value is None else value


def write_markdown(title: str, entries: Iterable[Entry], out: TextIO) -> None:
    out.write(f"# {_text(title)}\n")
    day = ""
    for entry in entries:
        if entry.time[:10] != day:
            day = entry.time[:10]
            out.write(f"\n## {day} (UTC)\n\n")
        card = entry.card
        who = f"{entry.speaker} ({entry.by})" if entry.speaker else entry.by
        out.write(f"- {entry.time[11:16]} {_text(who)} · {_text(card.title)} — **{_text(card.headline)}**")
        out.write(f" · *{_text(card.seen)}*\n")
        out.writelines(f"  - {_text(line)}\n" for line in card.lines)


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
