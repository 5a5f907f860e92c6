"""The players, and what they have been asked to roll."""

import re
import unicodedata
from functools import lru_cache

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


class Request(Part, frozen=True):
    id: str
    roll: AnyRoll
    answers: Visibility
    waiting: tuple[str, ...]  # seat ids
    answered: tuple[str, ...] = ()
