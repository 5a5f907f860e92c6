"""A GURPS Game Aid actor, as Foundry's module copies it. Every value is text, since its types vary."""

from typing import Annotated

from msgspec import Meta, Struct


class ActorRow(Struct, frozen=True):
    """A trait, skill, spell or attack, or a container of them."""

    name: str = ""
    level: str = ""
    relativelevel: str = ""  # "IQ+2"
    points: str = ""
    cr: str = ""
    notes: str = ""
    disabled: str = ""
    mode: str = ""
    damage: str = ""
    parry: str = ""
    block: str = ""
    resist: str = ""
    duration: str = ""
    rows: "tuple[ActorRow, ...]" = ()


class ActorOwner(Struct, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=100)]
    name: str = ""
    plays: bool = False  # it is this user's assigned character


class GameAidActor(Struct, frozen=True):
    uuid: Annotated[str, Meta(min_length=1, max_length=200)]
    name: str = ""
    owners: tuple[ActorOwner, ...] = ()  # the players among them
    numbers: dict[str, str] = {}  # attributes, senses and Dodge, by the Game Aid's keys
    ads: tuple[ActorRow, ...] = ()
    skills: tuple[ActorRow, ...] = ()
    spells: tuple[ActorRow, ...] = ()
    melee: tuple[ActorRow, ...] = ()
    ranged: tuple[ActorRow, ...] = ()
