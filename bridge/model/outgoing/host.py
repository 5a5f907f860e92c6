"""Frames for Foundry's host."""

from bridge.model.outgoing.base import Frame
from bridge.model.outgoing.entries import Entry


class Host(Frame):
    host: bool
    move: int


class Post(Frame):
    entry: Entry


class SetTime(Frame, tag="set_time"):
    move: int
    time: int
