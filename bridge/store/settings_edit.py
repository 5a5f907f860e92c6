"""Changing ``campaign.toml`` as its owner would, so that its comments and order stay."""

import re
from collections.abc import Mapping
from pathlib import Path

import tomlkit
from tomlkit.exceptions import TOMLKitError

from bridge.model.campaign import Value
from bridge.model.errors import Refusal
from bridge.model.settings import Settings
from bridge.store.disk import plain_errors, write_whole
from bridge.store.settings import settings_from, settings_text, toml_in

_TABLE = re.compile(r"^[ \t]*\[", re.M)


def change_settings(path: Path, values: Mapping[str, Value]) -> Settings:
    """Nothing is written unless the new text reads back as the settings that were asked for."""
    old = settings_text(path)
    given = toml_in(old, path)
    wanted = settings_from({**given, **values}, path)
    text = old.replace("\r\n", "\n").rstrip("\n") + "\n"
    try:
        for name, value in values.items():
            text = _with(text, name, value)
    except (TOMLKitError, TypeError) as error:
        raise Refusal("bad_file.settings", path=str(path), detail=str(error)) from None
    if settings_from(toml_in(text, path), path) != wanted:
        raise Refusal("bad_file.settings_layout", path=str(path))
    with plain_errors(path):
        write_whole(path.resolve(), (text.replace("\n", "\r\n") if "\r\n" in old else text).encode())
    return wanted


def _with(text: str, name: str, value: Value) -> str:
    if not isinstance(value, dict):
        return _set(text, [name], value)
    for key, each in value.items():
        text = _set(text, [name, key], each)
    document = tomlkit.parse(text)
    for key in set(document.get(name, ())) - set(value):
        del document[name][key]
    return document.as_string()


def _set(text: str, keys: list[str], value: bool | int | str) -> str:
    name, dotted = keys[0], tomlkit.key(keys).as_string()
    given = tomlkit.parse(text).unwrap()
    is_new = keys[-1] not in (given.get(name, {}) if len(keys) > 1 else given)
    has_table = re.search(rf"""^[ \t]*(\[\s*["']?{name}["']?\s*]|{name}\s*=)""", text, re.M)
    if is_new and not (len(keys) > 1 and has_table):
        text = _add_line(text, dotted)
    document = tomlkit.parse(text)
    (document[name] if len(keys) > 1 else document)[keys[-1]] = value
    return document.as_string()


def _add_line(text: str, key: str) -> str:
    """Take the "#" off the line that shows the usual value. Or else add a line, above any [table]."""
    end = table.start() if (table := _TABLE.search(text)) else len(text)
    shown = rf"""^#[ \t]*({re.escape(key)} = (?:"[^"\\\n]*"|-?[1-9]\d*|0|true|false)[ \t]*(?:#.*)?)$"""
    top, found = re.subn(shown, r"\1", text[:end], count=1, flags=re.M)
    return top + ("" if found else f"{key} = 0\n") + text[end:]
