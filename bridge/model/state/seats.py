"""The players, and what they have been asked to roll."""

from bridge.model.rolls import AnyRoll, Visibility
from bridge.model.state.part import Part


class Player(Part, frozen=True):
    id: str
    name: str
    token_hash: str = ""
    revoked: bool = False


class Request(Part, frozen=True):
    id: str
    roll: AnyRoll
    answers: Visibility
    waiting: tuple[str, ...]  # seat ids
    answered: tuple[str, ...] = ()
