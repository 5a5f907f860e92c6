"""Forms and odds, in a ``done``."""

from typing import Literal

from bridge.model.outgoing.base import Item


class Bar(Item):
    key: str
    label: str
    chance: float


class Choice(Item):
    value: str
    label: str


class Field(Item):
    name: str
    label: str
    input: Literal["number", "dice", "text", "table", "choice", "flag", "modifiers", "character"]
    template: str
    required: bool = False
    value: str | None = None
    placeholder: str | None = None
    min: int | None = None
    max: int | None = None
    choices: list[Choice] | None = None
    lead: bool = False  # its words go before the verb
    always: bool = False  # its template is written even when it is empty
    instead_of: str | None = None  # the field that is left empty once this one is filled
    when: Literal["rolling", "asking"] | None = None  # it applies only then
    theirs: bool = False  # players who are asked give this number, and not the first
    more: bool = False  # it is seldom needed, and may be folded away


class Form(Item):
    verb: str
    title: str
    hint: str
    fields: list[Field]
    visibilities: list[Choice]
    askable: bool
