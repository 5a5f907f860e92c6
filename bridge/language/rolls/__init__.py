"""A file for each kind of roll, with its spellings, reader, form and wording."""

from typing import assert_never, get_args

from bridge.language.rolls import (
    appear,
    check,
    contest,
    control,
    damage,
    defend,
    dice,
    door,
    effect,
    fright,
    reaction,
    resist,
    shout,
    table,
    valuables,
)
from bridge.language.rolls.declaration import RollLanguage
from bridge.model.traits import RollKind


def _language(kind: RollKind) -> RollLanguage:  # noqa: C901 - a case for each kind
    match kind:
        case "dice":
            return dice.LANGUAGE
        case "check":
            return check.LANGUAGE
        case "defend":
            return defend.LANGUAGE
        case "contest":
            return contest.LANGUAGE
        case "resist":
            return resist.LANGUAGE
        case "fright":
            return fright.LANGUAGE
        case "reaction":
            return reaction.LANGUAGE
        case "damage":
            return damage.LANGUAGE
        case "control":
            return control.LANGUAGE
        case "table":
            return table.LANGUAGE
        case "appear":
            return appear.LANGUAGE
        case "effect":
            return effect.LANGUAGE
        case "door":
            return door.LANGUAGE
        case "valuables":
            return valuables.LANGUAGE
        case "shout":
            return shout.LANGUAGE
        case _:
            assert_never(kind)


LANGUAGES: dict[str, RollLanguage] = {kind: _language(kind) for kind in get_args(RollKind)}
