"""A reader for each format of table file. None does any I/O."""

from collections import Counter
from collections.abc import Callable
from pathlib import PurePosixPath

from bridge.model import limits
from bridge.model.errors import Refusal
from bridge.model.names import fold
from bridge.tables.build import Draft, build, check_row_count
from bridge.tables.decoding import decode
from bridge.tables.readers import foundry, markdown, percentages, sheet, toml
from bridge.tables.table import Table
from bridge.tables.text import excerpt, plain

_READERS: dict[str, Callable[[str], list[Draft]]] = {
    ".toml": toml.read,
    ".csv": sheet.read,
    ".tsv": sheet.read,
    ".txt": markdown.read_any,
    ".md": markdown.read,
    ".json": foundry.read,
}
SUFFIXES = tuple(_READERS)


def read_tables(file: str, data: bytes) -> list[Table]:
    """The tables in a file. A refusal names the file, the line or row, and the cause."""
    try:
        return _read(file, data)
    except Refusal as cause:
        raise in_file(file, cause) from None


def in_file(file: str, cause: Refusal) -> Refusal:
    key = "limit.in_file" if cause.code == "limit" else "bad_file.in_file"
    return Refusal(key, file=plain(file), cause=cause.message)


def _read(file: str, data: bytes) -> list[Table]:
    path = PurePosixPath(file)
    suffix = path.suffix.lower()
    if suffix not in _READERS:
        raise unsupported(path.suffix)
    if len(data) > limits.TABLE_BYTES:
        raise Refusal("limit.table_bytes", most=limits.TABLE_BYTES // 2**20)
    text = decode(data)
    drafts = _READERS[suffix](text if suffix in (".toml", ".json") else percentages.without_signs(text))
    if not drafts:
        raise Refusal("bad_file.no_rows")
    check_row_count(sum(len(draft.entries) for draft in drafts))
    if len(drafts) == 1:
        return [build(file, drafts[0])]
    _name_apart(drafts, path.stem)
    return [_build_one_of_many(file, draft) for draft in drafts]


def unsupported(suffix: str) -> Refusal:
    if suffix.lower() in (".xlsx", ".xlsm", ".xls", ".ods", ".numbers"):
        return Refusal("bad_file.workbook")
    if suffix.lower() in (".pdf", ".doc", ".docx", ".odt", ".rtf", ".htm", ".html", ".pages"):
        return Refusal("bad_file.document")
    return Refusal("bad_file.suffix", known=SUFFIXES)


def _name_apart(drafts: list[Draft], stem: str) -> None:
    used: set[str] = set()
    repeats: Counter[str] = Counter()
    for draft in drafts:
        draft.name = (plain(draft.name) or plain(stem))[: limits.NAME_CHARS]
        base = draft.name[: limits.NAME_CHARS - 8]
        while fold(draft.name) in used:
            repeats[fold(base)] += 1
            draft.name = f"{base} ({repeats[fold(base)] + 1})"
        used.add(fold(draft.name))


def _build_one_of_many(file: str, draft: Draft) -> Table:
    try:
        return build(file, draft)
    except Refusal as cause:
        key = "limit.in_table" if cause.code == "limit" else "bad_file.in_table"
        raise Refusal(key, table=excerpt(draft.name), cause=cause.message) from None
