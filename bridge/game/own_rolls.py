"""The rolls that a seat makes without being asked."""

from bridge.game import rolling
from bridge.game.play import Handlers
from bridge.model.rolls import KINDS

HANDLERS: Handlers = dict.fromkeys(KINDS.values(), rolling.own_roll)
