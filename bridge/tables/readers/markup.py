"""Reducing HTML, Foundry's links and Markdown to plain text."""

import html
import re

_UNSHOWN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1\s*>|\Z)", re.I | re.S)
_TAG = re.compile(r"""</?([a-z][a-z0-9-]*+)(?:[\s/](?:"[^"<]*+"|'[^'<]*+'|[^<>])*+)?>""", re.I)
_WITHIN_A_LINE = frozenset(
    "a abbr b big cite code del em font i ins kbd mark q s small span strike strong sub sup u".split()  # noqa: SIM905
)
_SECTION = re.compile(r"<(/?)section\b([^<>]*+)>", re.I)
_SECRET_CLASS = re.compile(r"""\bclass\s*=\s*["']?(?![^"']*\brevealed\b)[^"']*\bsecret\b""", re.I)
_ENTITY = re.compile(r"&#?\w{1,32};")
_LABEL = r"(?:\{([^{}]*+)\})?"
_REFERENCE = re.compile(rf"(?:@[A-Z][A-Za-z]{{1,30}}|&Reference)\[((?:[^\[\]]|\[[^\[\]]*+\])*+)\]{_LABEL}")
_ROLL = re.compile(rf"\[\[(/[a-z]{{1,12}} )?((?:[^\[\]]|\[[^\[\]]*+\])*+)\]\]{_LABEL}", re.I)

_MARKDOWN_LINK = re.compile(r"!?\[([^\[\]]*+)\]\((?:[^()\s]|\([^()\s]*+\))*+(?: \"[^\"]*+\")?\)")
_EMPHASIS = re.compile(
    r"(?<![\w\\*)\]])(\*{1,3}|_{1,3}|~~|`)(?![\s*_])((?:(?!\s\1[^*_]).){1,300}?)(?<![\s\\])\1(?![\w*])"
)
_MARKDOWN_TAG = re.compile(r"<(?:(br) ?/?|/?(?:b|i|u|em|strong|sub|sup|small))>", re.I)
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")


def without_secret_blocks(markup: str) -> tuple[str, str]:
    """The HTML that Foundry shows to players, and that of the blocks that it hides from them."""
    if not _SECTION.search(markup):
        return markup, ""
    pieces: tuple[list[str], list[str]] = ([], [])
    at = depth = 0
    for tag in _SECTION.finditer(markup):
        pieces[depth > 0].append(markup[at : tag.start()])
        at = tag.end()
        if depth or _SECRET_CLASS.search(tag[2][:500]):
            depth += -1 if tag[1] else 1
    pieces[depth > 0].append(markup[at:])
    return " ".join(pieces[0]), " ".join(pieces[1])


def from_foundry(text: str) -> str:
    if "<" in text:
        text = _TAG.sub(lambda tag: "" if tag[1].lower() in _WITHIN_A_LINE else " ", _UNSHOWN.sub("", text))
    text = _unescape(text)
    if "@" in text or "&" in text:
        text = _REFERENCE.sub(lambda link: link[2] or link[1], text)
    if "[[/" in text or "]]{" in text:
        text = _ROLL.sub(_roll, text)
    return text


def _roll(found: re.Match[str]) -> str:
    """``[[/r 1d6]]`` is a button, which Foundry doesn't roll with the row."""
    button, formula, label = found.groups()
    if button:
        return f"{label} ({formula})" if label and label != formula else formula
    return f"[[{formula}]] {label}" if label else found[0]


def from_markdown(text: str) -> str:
    """Angle brackets that are no tag for style stay, as in "<name> was here"."""
    text = _MARKDOWN_TAG.sub(lambda tag: " " if tag[1] else "", _MARKDOWN_LINK.sub(r"\1", text))
    for _ in range(2):  # bold may hold italics
        text = _EMPHASIS.sub(r"\2", text)
    return _unescape(_ESCAPE.sub(r"\1", text))


def _unescape(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text
