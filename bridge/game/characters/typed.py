"""Numbers that are typed, or given in answer to a request. The GM's log shows each one that changes."""

from collections.abc import Iterable
from itertools import chain

from msgspec.structs import replace

from bridge.game.characters import finding, keeping
from bridge.game.play import Play
from bridge.model import limits, sheet_limits, skills
from bridge.model.errors import Message, Refusal, message
from bridge.model.records import GM, Notice
from bridge.model.sheets import Level, SelfControl, Sheet
from bridge.model.skills import local_name
from bridge.model.state.characters import Character
from bridge.sheets.changes import differences
from bridge.sheets.levels import find_control, find_level
from bridge.sheets.numbers import Index, Numbers, Row


def number_for(play: Play, character: Character, kind: str, label: str) -> int | None:
    """What a request for this kind of roll comes filled in with."""
    found = _known(play, character, kind, label)
    return found[1] if found else None


def remember(play: Play, seat: str, character: str, kind: str, label: str, number: int) -> Message | None:
    """Keep the number that a player gave for a request, and say what changed. This never refuses.

    ``character`` is an id. Without one it is the seat's only character, or a new one in the player's name.
    """
    own = finding.party(play.state, seat)
    usable = 6 <= number <= 15 if kind == "control" else 0 <= number <= sheet_limits.LEVEL
    name = skills.FRIGHT if kind == "fright" else label
    if not usable or not 0 < len(name) <= limits.NAME_CHARS or (not character and len(own) > 1):
        return None
    whose = play.state.characters.get(character) or next(iter(own), None)
    whose = whose or Character(play.context.new_id(), play.state.players[seat].name, owner=seat)
    name, old = _known(play, whose, kind, label) or (name, None)
    if old == number:
        return None
    given = (
        Sheet(controls=(SelfControl(name, number),))
        if kind == "control"
        else Sheet(levels=(Level(name, number),))
    )
    try:
        keeping.put(play, replace(whose, typed=with_typed(whose, given)))
    except Refusal:
        return None
    if old is None:
        return message("sheet.remembered", who=whose.name, name=name, new=number)
    return message("sheet.remembered_over", who=whose.name, name=name, new=number, old=old)


def with_typed(character: Character, given: Sheet) -> Sheet:
    """The character's typed numbers, with these among them."""
    typed = character.typed
    typed = replace(
        typed,
        levels=_merged(typed.levels, map(_classed, given.levels)),
        controls=_merged(typed.controls, given.controls),
        attacks=_merged(typed.attacks, given.attacks),
        unfazeable=typed.unfazeable or given.unfazeable,
    )
    if len(typed.rows) > sheet_limits.TYPED_ROWS:
        raise Refusal("limit.typed", who=character.name, most=sheet_limits.TYPED_ROWS)
    return typed


def retype(play: Play, character: Character, typed: Sheet) -> None:
    new = character.id not in play.state.characters
    changed = keeping.put(play, replace(character, typed=typed))
    changes = differences(Numbers(character).sheet(), Numbers(changed).sheet())
    if play.seat != GM:
        player = play.state.players[play.seat].name
        headline = message("notice.player_typed", player=player, who=character.name)
    elif new:
        headline = message("notice.character_added", who=character.name, side=character.side)
    else:
        headline = message("notice.typed" if changes else "notice.same_numbers", who=character.name)
    if changes or play.seat == GM:
        play.record(Notice("character", headline), by=GM, notes=tuple(changes))


def _known(play: Play, character: Character, kind: str, label: str) -> tuple[str, int] | None:
    try:
        if kind == "control":
            trait = find_control(character, label)
            return trait.name, trait.number
        found = find_level(character, skills.FRIGHT if kind == "fright" else label, play.settings.defaults)
    except Refusal:
        return None
    return found.name, found.level


def _classed(level: Level) -> Level:
    name = local_name("en", level.name)
    if name in skills.ATTRIBUTES or name in skills.IMPLIED:
        return replace(level, name=name, kind="attribute")
    if skills.split_specialty(name)[0] in skills.DEFENCES:
        return replace(level, name=name, kind="defence")
    return replace(level, name=name)


def _merged(old: Iterable[Row], new: Iterable[Row]) -> tuple[Row, ...]:
    return tuple(Index(chain(old, new)))
