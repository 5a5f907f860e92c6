"""``rollbridge install-module``: put the Foundry module where Foundry looks for it."""

import json
import os
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

import click

from bridge.paths import MODULE

MODULE_ID = "rollbridge"


@click.command("install-module")
@click.argument("data_folder", required=False, type=click.Path(path_type=Path))
@click.option(
    "--zip",
    "archive",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Write the module to a zip file instead, for a hosted Foundry.",
)
def install_module(data_folder: Path | None, archive: Path | None) -> None:
    """Install or update the Foundry VTT module.

    DATA_FOLDER is Foundry's Data folder. Leave it out to have it found.
    """
    if archive and data_folder:
        raise click.ClickException("Give a data folder or --zip, not both.")
    try:
        if archive:
            write_zip(archive.expanduser())
            click.echo(f"Wrote {archive}. Upload it to your Foundry host as a module.")
        else:
            target = install(data_below(data_folder.expanduser()) if data_folder else find_data_folder())
            click.echo(f"Installed the module in {target}.")
    except (OSError, RuntimeError) as error:  # RuntimeError is pathlib's, for an unknown ~user
        raise click.ClickException(
            f"The module can't be written: {error}. Check the path and its permissions, or close Foundry."
        ) from error
    click.echo("Restart Foundry, then turn on Rollbridge in your world's Manage Modules.")


def usual_folders() -> list[Path]:
    """Where Foundry keeps its user data unless told otherwise."""
    home = Path.home()
    usual = {
        "win32": [Path(os.environ.get("LOCALAPPDATA") or home / "AppData" / "Local")],
        "darwin": [home / "Library" / "Application Support"],
    }
    linux = [Path(os.environ.get("XDG_DATA_HOME") or home / ".local" / "share"), home, Path("/local")]
    named = os.environ.get("FOUNDRY_VTT_DATA_PATH")
    return [Path(named)] if named else [base / "FoundryVTT" for base in usual.get(sys.platform, linux)]


def moved_to(folder: Path) -> Path:
    """A GM who moves the user data leaves its new path in the old folder's options."""
    try:
        options = json.loads((folder / "Config" / "options.json").read_text("utf-8-sig"))
        return Path(folder, options["dataPath"])
    except (OSError, ValueError, KeyError, TypeError):
        return folder


def find_data_folder() -> Path:
    candidates = [moved_to(folder) / "Data" for folder in usual_folders()]
    for candidate in candidates:
        if candidate.is_dir():
            return candidate
    raise click.ClickException(
        f"Foundry's data folder is not at {' or '.join(map(str, candidates))}. "
        "Copy the User Data Path from Foundry's Configuration, and run: rollbridge install-module PATH. "
        "For a hosted Foundry, run: rollbridge install-module --zip rollbridge.zip"
    )


def data_below(folder: Path) -> Path:
    """Foundry shows the folder above ``Data`` as its User Data Path, so that is what GMs paste."""
    if (folder / "Data").is_dir() and (folder / "Config").is_dir():
        return folder / "Data"
    return folder


def is_ours(folder: Path) -> bool:
    try:
        return bool(json.loads((folder / "module.json").read_text("utf-8-sig"))["id"] == MODULE_ID)
    except (OSError, ValueError, KeyError, TypeError):
        return False


def module_files() -> list[Path]:
    return sorted(path for path in MODULE.rglob("*") if path.suffix in {".json", ".mjs", ".css"})


def install(data: Path) -> Path:
    """Swap a whole new copy in, so that no old file stays and a failure leaves the old module working."""
    target = data / "modules" / MODULE_ID
    if target.is_symlink():
        raise click.ClickException(f"{target} is a link to another folder. Remove the link, and try again.")
    if target.exists() and not is_ours(target) and any(target.iterdir()):
        raise click.ClickException(f"{target} holds something else. Move it away, and try again.")
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".rollbridge-") as scratch:
        # On Windows, what is made inside a temporary folder stays its owner's alone, even once moved.
        new, old = Path(f"{scratch}-new"), Path(scratch, "old")
        try:
            copy_module(new)
            if target.exists():
                target.rename(old)
            new.rename(target)
        except OSError:
            shutil.rmtree(new, ignore_errors=True)
            if old.exists():
                old.rename(target)
            raise
    return target


def copy_module(folder: Path) -> None:
    for source in module_files():
        copy = folder / source.relative_to(MODULE)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, copy)


def write_zip(archive: Path) -> None:
    if archive.exists() and not is_our_zip(archive):
        raise click.ClickException(f"{archive} exists, and is not this module's zip. Choose another name.")
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as output:
        for source in module_files():
            output.write(source, MODULE_ID / source.relative_to(MODULE))


def is_our_zip(archive: Path) -> bool:
    try:
        with zipfile.ZipFile(archive) as existing:
            return f"{MODULE_ID}/module.json" in existing.namelist()
    except (OSError, zipfile.BadZipFile):
        return False
