"""Rolls as someone asks for them, before any dice fall."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from bridge.model.names import fold

Visibility: TypeAlias = Literal["public", "private", "blind", "secret"]
ModifierKind: TypeAlias = Literal["success", "will", "time", "noise", "reaction", "favor"]
SOURCES = ("ability", "gear", "trap", "curse")


class Modifier(Struct, frozen=True, omit_defaults=True):
    value: int
    reason: str = ""
    kind: ModifierKind | None = None
    standing: bool = False  # it came from a condition
    secret: bool = False  # its reason is for the GM alone

    @property
    def name(self) -> str:
        """Two modifiers with one name are one circumstance, and count once."""
        return fold(self.reason) or self.kind or ""


class Roll(Struct, frozen=True, omit_defaults=True, kw_only=True, tag_field="roll", tag=str.lower):
    label: str = ""
    modifiers: tuple[Modifier, ...] = ()
    without: tuple[str, ...] = ()  # conditions to leave out
    entered: tuple[int, ...] = ()  # physical dice

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def needs_number(self) -> bool:
        """Whether a player who is asked for it must give the target."""
        return isinstance(self, Targeted) and self.target is None

    @property
    def bonus(self) -> int:
        return sum([modifier.value for modifier in self.modifiers])


class Targeted(Roll, frozen=True):
    target: int | None = None  # a request may leave it to the player


class Dice(Roll, frozen=True):
    formula: str


class Check(Targeted, frozen=True):
    pass


class Defend(Targeted, frozen=True):
    pass


class Control(Targeted, frozen=True):
    pass


class Contest(Targeted, frozen=True, kw_only=True):
    """The roll's own label, target and modifiers are those of the first side."""

    against: Check


class Appear(Targeted, frozen=True):
    asked: bool = False


class Reaction(Roll, frozen=True):
    pass


class Damage(Roll, frozen=True):
    formula: str
    type: str = "cr"
    divisor: str = "1"
    dr: int = 0


class TableRoll(Roll, frozen=True, tag="table"):
    """The label is the table's name."""

    times: int = 1


class Effect(Roll, frozen=True):
    formula: str
    source: str = ""  # one of SOURCES
    unit: str = ""  # hp or fp
    seconds: int = 0  # in each point of the total, when it is a duration


class Door(Roll, frozen=True):
    pass


class Valuables(Roll, frozen=True):
    pass


class Shout(Roll, frozen=True):
    formula: str = "3d"


AnyRoll: TypeAlias = (
    Dice
    | Check
    | Defend
    | Control
    | Contest
    | Appear
    | Reaction
    | Damage
    | TableRoll
    | Effect
    | Door
    | Valuables
    | Shout
)
KINDS: dict[str, type[AnyRoll]] = {kind.__struct_config__.tag: kind for kind in get_args(AnyRoll)}
