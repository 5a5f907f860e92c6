"""Writing text into a line."""

import re


def quote(text: str) -> str:
    """The text as a line must give it, whatever it contains."""
    return "".join('«"»' if piece == '"' else f'"{piece}"' for piece in re.findall('"|[^"]+', text))
