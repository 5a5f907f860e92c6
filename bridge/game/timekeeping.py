"""Every command on the clock, and on the areas, timers, conditions and answers that it keeps."""

from bridge.game import (
    areas,
    clock,
    condition_commands,
    daytime,
    memory,
    noise,
    tabletop,
    timer_commands,
    undoing,
    watches,
)
from bridge.game.play import Handlers

HANDLERS: Handlers = {
    **areas.HANDLERS,
    **clock.HANDLERS,
    **condition_commands.HANDLERS,
    **daytime.HANDLERS,
    **memory.HANDLERS,
    **noise.HANDLERS,
    **tabletop.HANDLERS,
    **timer_commands.HANDLERS,
    **undoing.HANDLERS,
    **watches.HANDLERS,
}
