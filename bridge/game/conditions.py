"""Modifiers that stand until the GM clears them."""

from typing import TypeVar

from msgspec.structs import replace

from bridge.game import lookup, secrecy
from bridge.game.characters import finding
from bridge.game.play import Handlers, Play
from bridge.model.commands.areas import ClearCondition, SetCondition
from bridge.model.describe import describe_condition
from bridge.model.errors import Message, Refusal, message
from bridge.model.names import fold
from bridge.model.records import GM, Notice
from bridge.model.rolls import Roll, Visibility
from bridge.model.state import State
from bridge.model.state.areas import PARTY, Condition
from bridge.rules import borrowing

R = TypeVar("R", bound=Roll)


def add(play: Play, command: SetCondition) -> None:
    modifier = command.modifier
    if modifier.kind not in borrowing.JOINS:
        raise Refusal("against_rules.condition_kind", kinds=tuple(map(str, borrowing.JOINS)))
    secret = secrecy.condition_is_secret(modifier, play.line.visibility)
    condition = Condition(replace(modifier, standing=True, secret=secret), command.only)
    others = [each for each in play.state.conditions if fold(_full_name(each)) != fold(_full_name(condition))]
    for old in play.state.conditions:
        # If a public one just vanished, the players would know that it had become a secret.
        if secret and not old.modifier.secret and old not in others:
            _announce(play, old, "notice.condition_cleared")
    play.change(conditions=(*others, condition))
    _announce(play, condition, "notice.condition")


def clear(play: Play, command: ClearCondition) -> None:
    standing = play.state.conditions
    if not command.name and not standing:
        raise Refusal("not_found.conditions")
    cleared = _named(command.name, list(standing)) if command.name else standing
    play.change(conditions=tuple(each for each in standing if each not in cleared))
    for condition in cleared:
        _announce(play, condition, "notice.condition_cleared")


def bearing(state: State, character: str = "", seat: str = GM, *, known_to: str = GM) -> list[Condition]:
    """The conditions in force for one side of a roll: a character's, a player's own, or nobody's."""
    known = secrecy.known_conditions(known_to, state.conditions, state.characters)
    return [each for each in known if not each.dormant and _is_on(each, state, character, seat)]


def _is_on(condition: Condition, state: State, character: str, seat: str) -> bool:
    if condition.on in ("", character):
        return True
    bearer, roller = state.characters.get(condition.on), state.characters.get(character)
    if not roller and condition.modifier.kind not in ("will", "success"):
        # Wandering checks, appearances and reactions are about the party as a whole.
        return condition.on == PARTY or bool(bearer and bearer.side == "party" and not bearer.away)
    if condition.on == PARTY:
        return roller.side == "party" if roller else seat != GM
    return not roller and seat != GM and [each.id for each in finding.party(state, seat)] == [condition.on]


def check_without(play: Play, roll: Roll) -> None:
    """A roll can go without only a condition that stands, and that its seat knows of."""
    for name in roll.without:
        _named(name, secrecy.known_conditions(play.seat, play.state.conditions))


def join(
    roll: R, standing: list[Condition], shown: Visibility, typed_by: str = GM
) -> tuple[R, tuple[Message, ...]]:
    """The roll with the conditions that join it, and notes for the GM on any that were left out."""
    joined, notes = [], []
    known = secrecy.known_conditions(typed_by, standing)
    dropped = [each for name in roll.without for each in _matching(name, known)]
    for condition in borrowing.joining(roll, standing):
        if condition in dropped:
            notes.append(message("note.without", condition=describe_condition(condition)))
        elif secrecy.may_join(condition, shown):
            joined.append(condition.modifier)
        else:
            notes.append(message("note.left_out", condition=describe_condition(condition)))
    return replace(roll, modifiers=(*roll.modifiers, *joined)), tuple(notes)


def _name(condition: Condition) -> str:
    return condition.modifier.reason or condition.modifier.name


def _full_name(condition: Condition) -> str:
    return f"{condition.modifier.kind} {condition.modifier.reason}".strip()


def _matching(name: str, conditions: list[Condition]) -> list[Condition]:
    """A reason alone names its conditions of every kind, and with a kind before it, just one."""
    return (
        [each for each in conditions if each.id == name]
        or lookup.matching(name, conditions, _name)
        or lookup.matching(name, conditions, _full_name)
    )


def _named(name: str, conditions: list[Condition]) -> list[Condition]:
    if found := _matching(name, conditions):
        return found
    raise lookup.unknown("condition", name, map(_name, conditions))


def _announce(play: Play, condition: Condition, key: str) -> None:
    notice = Notice("condition", message(key, condition=describe_condition(condition)))
    play.record(notice, "secret" if condition.modifier.secret else "public")


HANDLERS: Handlers = {SetCondition: add, ClearCondition: clear}
