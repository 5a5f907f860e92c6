"""Which roll takes which modifier, and which rolls a condition joins."""

import re
from collections.abc import Iterable

from bridge.model.errors import Refusal
from bridge.model.names import fold, root
from bridge.model.rolls import Appear, Contest, Modifier, ModifierKind, Roll
from bridge.model.state.areas import Condition

_SUCCESS: tuple[ModifierKind | None, ...] = (None, "success", "will", "time", "noise")

# None is a modifier of no kind. An appearance takes "reaction" too, when the heroes have asked for it.
TAKES: dict[str, tuple[ModifierKind | None, ...]] = {
    "dice": (None,),
    "check": _SUCCESS,
    "defend": _SUCCESS,
    "contest": _SUCCESS,
    "control": _SUCCESS,
    "appear": _SUCCESS,
    "reaction": (None, "reaction"),
    "damage": (None,),
    "valuables": (None,),
    "shout": (None,),
    "table": (None, "favor", "success", "reaction"),
    "effect": (),
    "door": (),
}

# A "will" condition joins only a check named Will, and a "reaction" one only an appearance that is asked for.
JOINS: dict[ModifierKind | None, tuple[str, ...]] = {
    "will": ("control", "check"),
    "success": ("control", "check"),
    "time": ("appear",),
    "noise": ("appear",),
    "reaction": ("reaction", "appear"),
}
WILL = ("will", "воля")
_DETAILS = (" (", "(", " [", "[", ":", ",", " roll", " vs", " against ", " против ")
_AGAINST = re.compile(r"^(?:vs\.?|versus|against|против|по|на) ")


def check_modifiers(roll: Roll) -> None:
    """Refuse a typed modifier that the roll can't take."""
    takes = TAKES[roll.kind]
    for modifier in roll.modifiers + (roll.against.modifiers if isinstance(roll, Contest) else ()):
        if isinstance(roll, Appear) and modifier.kind == "reaction":
            if not roll.asked:
                raise Refusal("against_rules.unasked")
        elif not takes:
            raise Refusal(f"against_rules.{roll.kind}_modifier")
        elif modifier.kind not in takes:
            kinds = tuple(kind or "none" for kind in takes)
            raise Refusal("against_rules.modifier", roll=roll.kind, kind=modifier.kind or "none", kinds=kinds)


def joining(roll: Roll, conditions: Iterable[Condition]) -> list[Condition]:
    """The conditions that bear on a roll, less any that it already has as a typed modifier."""
    typed = {modifier.name for modifier in roll.modifiers}
    return [each for each in conditions if _bears_on(each, roll) and each.modifier.name not in typed]


def _bears_on(condition: Condition, roll: Roll) -> bool:
    kind = condition.modifier.kind
    if roll.kind not in JOINS[kind]:
        return False
    if kind == "will" and roll.kind == "check" and not any(_names(word, roll.label) for word in WILL):
        return False
    if kind == "reaction" and isinstance(roll, Appear) and not roll.asked:
        return False
    names = _mentions if roll.kind == "control" else _names
    return not condition.only or any(names(trait, roll.label) for trait in condition.only)


def _names(trait: str, label: str) -> bool:
    """Whether a label is the trait, perhaps with a detail after it: "Phobia (spiders)"."""
    wanted, found = root(trait), _AGAINST.sub("", root(label))
    return found == wanted or found.startswith(tuple(wanted + detail for detail in _DETAILS))


def _mentions(trait: str, label: str) -> bool:
    """A disadvantage may come with its owner: "Goblin's Greed". Skills can't: "Two-Handed Sword"."""
    return re.search(rf"(?<![\w-]){re.escape(root(trait))}(?![\w-])", root(label)) is not None


def once_each(modifiers: Iterable[Modifier]) -> tuple[Modifier, ...]:
    """The modifiers, keeping the last of any that give one reason."""
    return tuple({fold(each.reason) or index: each for index, each in enumerate(modifiers)}.values())
