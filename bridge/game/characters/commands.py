"""The handlers of every command on characters."""

from bridge.game.characters import editing, files, grid, pins, roster
from bridge.game.play import Handlers

HANDLERS: Handlers = {
    **editing.HANDLERS,
    **files.HANDLERS,
    **grid.HANDLERS,
    **pins.HANDLERS,
    **roster.HANDLERS,
}
