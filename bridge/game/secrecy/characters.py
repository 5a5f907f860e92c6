"""The characters that a seat may know of: all for the GM, and for a player their own alone."""

from bridge.model.errors import Message
from bridge.model.records import GM
from bridge.model.state import State
from bridge.sheets.cast import Cast, cast_of


def known_characters(seat: str, state: State) -> Cast:
    """Every lookup goes through this, so another's hero or a monster is as unknown as a made-up name."""
    everyone = cast_of(state.characters)
    return everyone if seat == GM else Cast({each.id: each for each in everyone.party if each.owner == seat})


def sees_sources(seat: str) -> bool:
    """Files, warnings, owners, the grid and the size of the bestiary are the GM's."""
    return seat == GM


def known_sheet_problems(seat: str, problems: tuple[Message, ...]) -> tuple[Message, ...]:
    return problems if seat == GM else ()
