"""Commands on the players' seats."""

from bridge.model.commands import Command, Who


class Invite(Command, frozen=True):
    who: Who


class Revoke(Command, frozen=True):
    who: Who


class Readmit(Command, frozen=True):
    """Take back a revoke: the same seat, and the same link."""

    who: Who


class Sit(Command, frozen=True):
    """The GM's pipe seats a tabletop's user."""

    id: str
    name: str
