"""The monsters of the bestiary that an encounter names."""

from collections.abc import Iterable

from bridge.model.buttons import Button
from bridge.model.errors import message
from bridge.model.state import State
from bridge.sheets.cast import cast_of

_MOST = 8  # monsters on one card
_MOST_NOTICED = 3  # past that, the button is with each monster's rolls alone


def buttons(state: State, rows: Iterable[str]) -> tuple[Button, ...]:
    """For the GM: each monster's rolls, and who notices whom."""
    cast = cast_of(state.characters)
    monsters = {each.id: each for row in rows for each in cast.mentioned(row)}
    made = []
    for each in list(monsters.values())[:_MOST]:
        made.append(Button(message("action.monster", who=each.name), f'characters "@{each.id}"'))
        if len(monsters) <= _MOST_NOTICED and any(not hero.away for hero in cast.party):
            key = "action.notice" if len(monsters) == 1 else "action.notice_which"
            made.append(Button(message(key, who=each.name), f'notice "@{each.id}"'))
    return tuple(made)
