"""Bytes to text, whichever way the file was saved."""

import codecs
import re

from bridge.model.errors import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 200_000
_ZEROS = 4
_BINARY = re.compile(rb"PK\x03\x04|%PDF-|\xd0\xcf\x11\xe0|\x89PNG|\xff\xd8\xff|\{\\rtf")
_HIGH = rb"[\xc0-\xd6\xd8-\xf6\xf8-\xff]"  # letters in both code pages; × and ÷ are left out
_AMONG_LATIN = re.compile(rb"(?<=[A-Za-z])%b|%b(?=[A-Za-z])" % (_HIGH, _HIGH))
_AMONG_HIGH = re.compile(rb"%b[\xc0-\xff]|[\xd7\xf7]%b|[0-9][\xea\xca\xe4]" % (_HIGH, _HIGH))
_WIDE_CHARACTER = re.compile("[^\x00-\x7f\udc80-\udcff]")
_FENCE = re.compile(r"```\w*(?=\n)")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, Windows-1251 or Windows-1252. Every line ends in a bare line feed."""
    if _BINARY.match(data):
        raise Refusal("bad_file.not_text")
    filled = data.rstrip(b"\0")
    if data and not filled:
        raise Refusal("bad_file.zeros")
    # Counted with the text, the zeros would pass for UTF-16. A few may end a wide character.
    encoding = _encoding(filled if has_zero_tail(data) else data)
    data = filled + bytes(-len(filled) % {"utf-16": 2, "utf-32": 4}.get(encoding[:6], 1))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise Refusal("bad_file.encoding", line=data.count(b"\n", 0, error.start) + 1) from None
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise Refusal("bad_file.not_text")
    return _unfenced(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"))


def has_zero_tail(data: bytes) -> bool:
    """As a file has when the power failed while it was being written."""
    return data.endswith(bytes(_ZEROS))


def _unfenced(text: str) -> str:
    """Text copied from a chat may come inside a code fence."""
    fence = _FENCE.match(text)
    if fence and text.count("```") == 2 and text.rstrip().endswith("\n```"):
        return text[fence.end() :].rstrip().removesuffix("```")
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16, every other byte of Latin and Cyrillic text is 0 or 4.
    for half, encoding in ((data[1:400:2], "utf-16-le"), (data[:400:2], "utf-16-be")):
        if (half.count(0) + half.count(4)) * 2 > len(half):
            return encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        start = max(0, error.start - _SAMPLE // 2)
        return "utf-8" if data.startswith(codecs.BOM_UTF8) else _code_page(data[start : start + _SAMPLE])
    return "utf-8"


def _code_page(sample: bytes) -> str:
    """Russian words are all high bytes, while a Western accent stands among plain letters."""
    as_utf8 = sample.decode("utf-8", "surrogateescape")
    if len(_WIDE_CHARACTER.findall(as_utf8)) > len(_STRAY_BYTE.findall(as_utf8)):
        return "utf-8"  # damaged; read as a code page, it would be nonsense throughout
    russian = len(_AMONG_HIGH.findall(sample)) > len(_AMONG_LATIN.findall(sample))
    return "cp1251" if russian else "cp1252"
