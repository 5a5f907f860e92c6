"""Reading lines. docs/grammar.md has the grammar."""

from functools import lru_cache

from bridge.model.commands import Line


@lru_cache(maxsize=512)
def parse_line(text: str) -> Line:
    # Each kind of roll has its reader and its wording in one file, so the wording imports this package.
    from bridge.language.lines.line import read

    return read(text)
