"""The players, and what they have been asked to roll."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from bridge.model.records import Reply
from bridge.model.rolls import AnyRoll, Visibility
from bridge.model.state.part import Part

_GM = re.compile("(?:the)?(?:gm|gamemaster|dungeonmaster)|гм|ведущ(?:ий|ая)|мастер")


@lru_cache(maxsize=256)
def passes_for_gm(name: str) -> bool:
    return _GM.fullmatch(re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name).casefold())) is not None


class Player(Part, frozen=True):
    id: str
    name: str
    token_hash: str = ""
    revoked: bool = False
    revoked_hash: str = ""  # of the link that it had, in case the revoke is taken back
    follows: str = ""  # the revoked seat whose name it was invited under


class Slot(NamedTuple):
    """Who owes one answer."""

    seat: str
    character: str = ""


class Request(Part, frozen=True):
    id: str
    roll: AnyRoll
    answers: Visibility
    waiting: tuple[str, ...]  # seat ids
    answered: tuple[str, ...] = ()  # seat ids, in a request from before there were ``replies``
    characters: dict[str, tuple[str, ...]] = {}  # seat id: those of its characters that have yet to roll
    replies: tuple[Reply, ...] = ()  # without their results

    @property
    def slots(self) -> list[Slot]:
        """The answers that are still to come."""
        return [Slot(seat, each) for seat in self.waiting for each in self.characters.get(seat, ("",))]

    def waiting_for(self, slots: list[Slot]) -> "Request":
        characters: dict[str, tuple[str, ...]] = {}
        for seat, character in slots:
            characters[seat] = (*characters.get(seat, ()), character)
        return replace(self, waiting=tuple(characters), characters=characters)
