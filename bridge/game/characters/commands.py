"""The handlers of every command on characters."""

from bridge.game.characters import editing, encounters, files, grid, pins, roster
from bridge.game.play import Handlers

HANDLERS: Handlers = {
    **editing.HANDLERS,
    **encounters.HANDLERS,
    **files.HANDLERS,
    **grid.HANDLERS,
    **pins.HANDLERS,
    **roster.HANDLERS,
}
