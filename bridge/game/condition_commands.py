"""Setting and clearing conditions."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from bridge.game import conditions, lookup, secrecy, takeback
from bridge.game.characters import finding
from bridge.game.play import Handlers, Play
from bridge.game.secrecy.clock import condition_audience
from bridge.model import limits
from bridge.model.commands import Who
from bridge.model.commands.areas import ClearCondition, Scope, SetCondition
from bridge.model.errors import Message, Refusal, message
from bridge.model.names import fold, nearest
from bridge.model.records import GM
from bridge.model.state import State
from bridge.model.state.areas import PARTY, Condition
from bridge.rules import borrowing


class _Found(NamedTuple):
    scope: Scope
    key: str  # of an area or a character


def add(play: Play, command: SetCondition) -> None:
    modifier, state = command.modifier, play.state
    if modifier.kind not in borrowing.JOINS:
        raise Refusal("against_rules.condition_kind", kinds=tuple(map(str, borrowing.JOINS)))
    secret = secrecy.condition_is_secret(modifier, play.line.visibility)
    found = _scopes(state, command.scopes)
    area, on = (found[word].key if word in found else "" for word in ("in", "on"))
    condition = Condition(
        replace(modifier, reason=_without(found, modifier.reason), standing=True, secret=secret),
        tuple(filter(None, (_without(found, trait) for trait in command.only))),
        area,
        area not in ("", state.clock.area),
        on,
        public=play.line.visibility == "public",
    )
    if command.lasts:
        condition = replace(
            condition, started=state.clock.now, ends=state.clock.now + play.seconds(command.lasts)
        )
        if (condition.ends or 0) > limits.CLOCK_SECONDS:
            raise Refusal("limit.clock")
    audience = condition_audience(condition, state.characters)
    misses = _near_misses(state, command.scopes, found)
    if misses and _is_a_misspelling(misses[0]) and not (secret or condition.public):
        # Spelt as it was meant, it might have been told to one player, or to none.
        raise Refusal("bad_line.scope_near", **misses[0].args)
    for old in state.conditions:
        # If one that players see just vanished, they would know that it had become a secret.
        was = condition_audience(old, state.characters)
        if old.id == condition.id and was[0] != "secret" and audience[0] not in ("public", was[0]):
            conditions.announce(play, old, "notice.condition_cleared")
    play.change(conditions=(*(each for each in state.conditions if each.id != condition.id), condition))
    key = "notice.condition_waits" if condition.dormant else "notice.condition"
    conditions.announce(play, condition, key, misses)


def clear(play: Play, command: ClearCondition) -> None:
    before, standing = play.state, list(play.state.conditions)
    if not command.name and not standing:
        raise Refusal("not_found.conditions")
    cleared = _to_clear(before, command) if command.name else standing
    play.change(conditions=tuple(each for each in standing if each not in cleared))
    for condition in cleared:
        conditions.announce(play, condition, "notice.condition_cleared")
        takeback.offer(play, before, conditions=(condition,))


def _to_clear(state: State, command: ClearCondition) -> list[Condition]:
    """By a button's id, or by a reason, which "in" and "on" may narrow."""
    standing = list(state.conditions)
    if chosen := [each for each in standing if command.name == each.id]:
        return chosen
    if re.fullmatch("[0-9a-f]{16}", command.name):
        raise Refusal("conflict.condition_over")
    found = _scopes(state, command.scopes)
    if not found or any(fold(each.modifier.reason) == fold(command.name) for each in standing):
        return conditions.named(command.name, standing)
    for word, (_, key) in found.items():
        standing = [each for each in standing if (each.area if word == "in" else each.on) == key]
    name = _without(found, command.name)
    return conditions.named(name or command.name, standing) if name or not standing else standing


def _scopes(state: State, scopes: tuple[Scope, ...]) -> dict[str, _Found]:
    """The words count only before the name of an area or a character. The longest name wins."""
    found: dict[str, _Found] = {}
    for scope in scopes:
        taken = [each.scope.text for each in found.values()]
        if any(scope.text in text for text in taken) or not (key := _key(state, scope)):
            continue
        if scope.word in found and found[scope.word].key != key:
            raise Refusal("bad_line.two_scopes", first=found[scope.word].scope.text, second=scope.text)
        found.setdefault(scope.word, _Found(scope, key))
    return found


def _key(state: State, scope: Scope) -> str:
    if scope.word == "in":
        return next(iter(lookup.matching(scope.name, state.areas, lambda key: state.areas[key].name)), "")
    if not scope.name:
        return PARTY
    characters = finding.named(state, GM, Who(scope.name))
    if len(characters) > 1:
        raise finding.ambiguous(scope.name, characters)
    return characters[0].id if characters else ""


def _without(found: dict[str, _Found], text: str) -> str:
    for scope, _ in found.values():
        text = " ".join(" ".join(f" {text} ".rsplit(f" {scope.text} ", 1)).split())
    return text


def _near_misses(state: State, scopes: tuple[Scope, ...], found: dict[str, _Found]) -> tuple[Message, ...]:
    """A misspelt name is left in the reason, and the condition then holds for all."""
    names = {
        "in": [area.name for area in state.areas.values()],
        "on": [each.name for each in state.characters.values()],
    }
    missed = [scope for scope in scopes if scope.word not in found and scope.name]
    for scope in missed:
        if near := nearest(scope.name, names[scope.word], cutoff=0.7):
            return (message("note.scope_near", text=scope.text, names=near),)
    return tuple(message("note.scope_unknown", text=each.text) for each in missed if each.name[0].isupper())[
        :1
    ]


def _is_a_misspelling(note: Message) -> bool:
    """With words after the name, as in "lost in Temple fog", it is more likely a reason."""
    names, words = note.args.get("names"), str(note.args["text"]).split()[1:]
    return isinstance(names, tuple) and any(len(words) <= len(name.split()) for name in names)


HANDLERS: Handlers = {SetCondition: add, ClearCondition: clear}
