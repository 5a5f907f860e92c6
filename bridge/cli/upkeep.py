"""``rollbridge backup`` and ``rollbridge rekey``. Both are safe while the campaign is being served."""

import time
from pathlib import Path

import click

from bridge.cli.options import PATH, expanded, folder_argument
from bridge.store.folder import Folder


@click.command()
@folder_argument
@click.argument("destination", required=False, type=PATH)
def backup(folder: Folder, destination: Path | None) -> None:
    """Copy the campaign in FOLDER to a new folder, even in mid-game.

    With no DESTINATION, the copy goes beside the campaign, with the date in its name.
    """
    source = folder.path.resolve()
    dated = source.parent / f"{source.name}-backup-{time.strftime('%Y%m%d-%H%M%S')}"
    target = expanded(destination or dated)
    folder.copy_to(target)
    click.echo(f"Copied the campaign to {target}")
    click.echo("To go back to it, serve that folder. It holds every secret, so keep it to yourself.")


@click.command()
@folder_argument
def rekey(folder: Folder) -> None:
    """Replace the GM's link for the campaign in FOLDER, if it has leaked."""
    folder.require()
    key = folder.new_key()
    click.echo(f"The old link no longer works. In the new one, this comes after the “#”:\n\n  {key}\n")
    click.echo(f"At the usual address, that is http://127.0.0.1:30300/#{key}")
    click.echo("Players' links are unchanged. Revoke any seat that you don't know.")
