"""Every command on the clock, and on the areas, timers, conditions and answers that it keeps."""

from bridge.game import areas, clock, conditions, memory, tabletop, timers
from bridge.game.play import Handlers

HANDLERS: Handlers = {
    **areas.HANDLERS,
    **clock.HANDLERS,
    **conditions.HANDLERS,
    **memory.HANDLERS,
    **tabletop.HANDLERS,
    **timers.HANDLERS,
}
