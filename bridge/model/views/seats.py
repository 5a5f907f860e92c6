"""A seat's view of the players and of open requests."""

from msgspec import Struct

from bridge.model.views.entries import Prompt


class SeatView(Struct, frozen=True):
    id: str
    name: str
    online: bool
    invited: bool
    revoked: bool = False


class RequestView(Struct, frozen=True):
    id: str
    prompt: Prompt
    waiting: tuple[SeatView, ...] = ()
    answered: tuple[str, ...] = ()
