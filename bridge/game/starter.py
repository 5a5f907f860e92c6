"""The state of a new campaign: a dungeon to try, in each language."""

from bridge.model.state import State
from bridge.model.state.areas import Area

_AREAS = (("crypt", "crypt monsters"), ("склеп", "чудовища склепа"))

FIRST_STATE = State(
    areas={name: Area(name, target=6, rest=7200, every=600, table=table) for name, table in _AREAS}
)
