"""The base of every stored part of the state."""

from msgspec import Struct


class Part(Struct, frozen=True, omit_defaults=True):
    pass
