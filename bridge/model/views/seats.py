"""A seat's view of the players and of open requests."""

from msgspec import Struct

from bridge.model.records import Reply
from bridge.model.views.entries import Prompt


class SeatView(Struct, frozen=True):
    id: str
    name: str
    online: bool
    invited: bool
    revoked: bool = False


class SlotView(Struct, frozen=True):
    """One answer that is still to come."""

    seat: str
    character: str  # its id, if a character is asked
    name: str  # the character's, or else the player's
    number: int | None  # from the character's sheet


class RequestView(Struct, frozen=True):
    id: str
    prompt: Prompt
    waiting: tuple[SlotView, ...]  # a player has only their next one
    replies: tuple[Reply, ...] = ()
