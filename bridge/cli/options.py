"""What several commands take."""

import os
from pathlib import Path

import click

from bridge.store.folder import Folder, default_folder

PATH = click.Path(path_type=Path)


def expanded(path: Path) -> Path:
    """Windows' shell leaves a "~" as it is."""
    return Path(os.path.expanduser(path)).absolute()  # noqa: PTH111 (never raises)


def campaign(path: Path | None) -> Folder:
    return Folder(expanded(path or default_folder()))


folder_argument = click.argument(
    "folder", required=False, type=PATH, callback=lambda _, __, path: campaign(path)
)
lang_option = click.option(
    "--lang", type=click.Choice(["en", "ru"]), help="[default: the campaign's language]"
)
