"""Who is awake while the party rests."""

from bridge.game.characters import finding
from bridge.game.play import Handlers, Play
from bridge.model.buttons import Button
from bridge.model.commands.clock import SetWatches
from bridge.model.describe import describe_watches
from bridge.model.errors import Refusal, message
from bridge.model.records import GM
from bridge.model.settings import Settings
from bridge.model.state import State
from bridge.model.state.characters import Character


def standing(state: State) -> list[list[Character]]:
    """The watches that can be kept. Those who are away or gone leave theirs to the others."""
    watches = [
        [each for key in watch if (each := state.characters.get(key)) and not each.away]
        for watch in state.watches
    ]
    return [watch for watch in watches if watch]


def awake(state: State, settings: Settings, slept: int) -> list[Character]:
    """The watches share a night's rest evenly, and a longer rest goes round again."""
    watches = standing(state)
    return (
        watches[(slept - 1) * len(watches) // (settings.night_hours * 3600) % len(watches)] if watches else []
    )


def perception(watch: list[Character]) -> tuple[Button, ...]:
    if not watch:
        return ()
    label = message("action.perception", names=tuple(each.name for each in watch))
    return (Button(label, ", ".join(f"@{each.id}" for each in watch) + " check Perception"),)


def set_order(play: Play, command: SetWatches) -> None:
    found = [[finding.find(play.state, GM, who) for who in watch] for watch in command.watches]
    play.change(watches=tuple(tuple(dict.fromkeys(each.id for each in watch)) for watch in found))
    if not found:
        play.note("watch", "notice.no_watches")
        return
    if not (kept := standing(play.state)):
        raise Refusal("conflict.watch_away")
    play.note("watch", "notice.watches", watches=describe_watches(kept, play.settings))


HANDLERS: Handlers = {SetWatches: set_order}
