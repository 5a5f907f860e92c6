"""Players and requests, in the ``state`` frame."""

from bridge.model.outgoing.base import Action, Item, Listed


class Waiting(Item):
    id: str  # of the seat
    name: str
    actions: list[Action]
    character: str | None = None  # its id
    number: int | None = None
    numbered: str | None = None


class RequestItem(Listed):
    id: str
    kind: str
    label: str
    needs_number: bool
    title: str
    terms: str
    answered: tuple[str, ...] | None = None
    waiting: list[Waiting] | None = None
    name: str | None = None  # of the player's character who is asked
    number: int | None = None  # that character's own, which a bare answer uses
    numbered: str | None = None  # the line that answers with a number, once that is added at its end
    replies: list[str] | None = None  # in words: who has answered, who declined, whose answer was struck


class SeatItem(Listed):
    id: str
    name: str
    online: bool
    invited: bool
