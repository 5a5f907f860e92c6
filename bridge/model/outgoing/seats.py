"""Players and requests, in the ``state`` frame."""

from bridge.model.outgoing.base import Action, Item, Listed


class Waiting(Item):
    id: str
    name: str
    actions: list[Action]


class RequestItem(Listed):
    id: str
    kind: str
    label: str
    needs_number: bool
    title: str
    terms: str
    answered: tuple[str, ...] | None = None
    waiting: list[Waiting] | None = None


class SeatItem(Listed):
    id: str
    name: str
    online: bool
    invited: bool
