"""What each kind of roll declares about itself."""

from typing import Literal, NamedTuple, TypeAlias

# In the order of the help. The type checker names every table that lacks one of these.
RollKind: TypeAlias = Literal[
    "dice",
    "check",
    "defend",
    "contest",
    "resist",
    "fright",
    "reaction",
    "damage",
    "control",
    "table",
    "appear",
    "effect",
    "door",
    "valuables",
    "shout",
]
ModifierKind: TypeAlias = Literal["success", "will", "time", "noise", "reaction", "favor"]
Takes: TypeAlias = tuple[ModifierKind | None, ...]  # None is a modifier of no kind

PLAIN: Takes = (None,)
SUCCESS_KINDS: Takes = (None, "success", "will", "time", "noise")


class Outcome(NamedTuple):
    tone: Literal["great", "good", "plain", "bad", "awful"] = "plain"
    made: bool = False  # it counts towards the roll's chance
    key: str = ""  # of its wording, if that is not "outcome." and its name


class Traits(NamedTuple):
    kind: RollKind
    takes: Takes  # the kinds of modifier that may be typed
    joins: tuple[ModifierKind, ...]  # the kinds of condition that join it
    outcomes: dict[str, Outcome]  # none, if its result is an amount or a row


SUCCESS_OUTCOMES = {
    "critical_success": Outcome("great", made=True),
    "success": Outcome("good", made=True),
    "failure": Outcome("bad"),
    "critical_failure": Outcome("awful"),
}
