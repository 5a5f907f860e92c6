"""What Foundry reports of its actors."""

from bridge.model.actors import GameAidActor
from bridge.model.commands import Command


class ReportActors(Command, frozen=True):
    actors: tuple[GameAidActor, ...]
    whole_party: bool  # these are all that players own, so any other has left
