"""Reading what follows the verb of a roll."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from msgspec.structs import replace

from bridge.dice import notation
from bridge.dice.formula import Formula
from bridge.language.lines import durations, labels, modifiers, targets
from bridge.language.lines.text import QUOTED, SIGN, count, is_word, misused, number, pluck, take
from bridge.language.lines.vocabulary import DAMAGE_TYPES, POINTS, SOURCES, meaning
from bridge.model import limits, rolls
from bridge.model.commands import Duration
from bridge.model.errors import Refusal
from bridge.model.rolls import AnyRoll

_CONDITIONED = ("check", "control", "appear", "reaction")
_ARMOUR = rf"(?:{targets.VERSUS} )?\(?(?:dr|сп|armou?r|броня):? ?([0-9]+)\)?[.,]?"
# The longer spellings come first, so that "pi +" is not "pi".
_TYPES = "|".join(DAMAGE_TYPES[key] for key in sorted(DAMAGE_TYPES, key=len, reverse=True))
_DAMAGE_TYPE = rf"({_TYPES})\.?[,:]?(?![^ ])"
# Between dice and a word, "с" is a preposition and not seconds.
_UNITS = "|".join([*POINTS.values(), durations.WORDS, "[sm]|[см](?! )"])
_UNIT = rf"(?:combat |боев\w+ )?({_UNITS})(?:\(s\))?\.?[,:]?(?![^ ])"
_DIVISOR = r"\((?P<divisor>[0-9]{1,6}(?:[.,][0-9]{1,6})?)\)"
_EQUALS = re.compile(rf"=(?= ?$|[ (\[]*{SIGN}?[0-9])")
_UNREAD_DR = rf"\(?(?:dr|сп)(?![^\W\d])|{targets.VERSUS} [0-9]+(?![^ ])"
_MORE_FORMULA = re.compile(rf"(?:[0-9]+$|[!*/×)]|(?:k[hl]?|d[hl])[0-9]+\b|{SIGN}$|[xх]$)", re.I)


def read(verb: str, text: str) -> AnyRoll:
    text, entered = take_faces(text)
    text, without = modifiers.take_without(text) if verb in _CONDITIONED else (text, ())
    roll = _READERS[verb](text)
    return replace(roll, entered=entered, without=without) if entered or without else roll


def take_faces(text: str) -> tuple[str, tuple[int, ...]]:
    """All after the first "=" that has a number, so that no dice on the table end up in a label."""
    equals = _EQUALS.search(text)
    if not equals:
        return text, ()
    before, faces = text[: equals.start()], text[equals.end() :]
    if before.endswith(("<", ">", "=")) or not is_word(r" ?[(\[]?(?:[ ,]*+[0-9]++)+ ?[)\]]?", faces):
        raise Refusal("bad_line.faces", text=faces[:30])
    return before.strip(), tuple(map(number, re.findall("[0-9]+", faces)))


def _labelled(text: str, verb: str, *, loose: bool = False) -> dict[str, Any]:
    label, found = modifiers.split(text, verb, loose=loose)
    return {"label": labels.read(label, verb), "modifiers": found}


def _contest(text: str) -> rolls.Contest:
    sides = re.split(r"(?i)(?<![^ 0-9])(?:vs\.?|versus|против)(?![^ 0-9])", text)
    if len(sides) == 1:
        sides = re.split(r"(?i) (?:against|v\.?) ", text)
    if len(sides) != 2:
        raise misused("contest", "bad_line.sides")
    first, second = (targets.read(side.strip(), "contest") for side in sides)
    if "target" not in second:
        raise misused("contest", "bad_line.target")
    return rolls.Contest(against=rolls.Check(**second), **first)


def _appear(text: str) -> rolls.Appear:
    head, tail = modifiers.before_modifiers(text)
    asked, head = pluck("asked|просят", head)
    return rolls.Appear(asked=bool(asked), **targets.read(f"{head} {tail}".strip(), "appear"))


def _table(text: str) -> rolls.TableRoll:
    times, text = pluck("[x×х*] ?([0-9]+)|([0-9]+)(?:[x×х]| times| раза?)", text)
    fields = _labelled(text, "table")
    if not fields["label"]:
        raise misused("table", "bad_line.name")
    return rolls.TableRoll(times=count(times[1] or times[2], "table") if times else 1, **fields)


def _formula(text: str, verb: str, glued: str = " ") -> tuple[Formula, str]:
    """The formula that opens the text, and what follows, which must not look like more of it."""
    head, tail = modifiers.before_kind(text)
    if not re.match(rf"[$(0-9]|{SIGN}|[dкдk](?![^\W\d])", head, re.I):
        raise misused(verb, "bad_line.dice")
    formula, end = notation.read(head[: limits.LINE_CHARS])
    rest = head[end:]
    if (
        not re.match(f"$|{glued}", rest, re.I)
        or _MORE_FORMULA.match(rest[1:])
        or notation.starts_with_dice(rest)
    ):
        raise notation.misread(head, end)
    return formula, (rest + tail).strip()


def _dice(text: str) -> rolls.Dice:
    formula, rest = _formula(text, "dice")
    if formula.text.isdigit():
        raise misused("dice", "bad_line.dice")
    return rolls.Dice(formula.text, **_labelled(rest, "dice", loose=True))


def _shout(text: str) -> rolls.Shout:
    if not notation.starts_with_dice(modifiers.before_kind(text)[0]):
        return rolls.Shout(**_labelled(text, "shout"))
    formula, rest = _formula(text, "shout")
    return rolls.Shout(formula.text, **_labelled(rest, "shout"))


def _damage(text: str) -> rolls.Damage:
    armour, text = pluck(_ARMOUR, text)
    formula, rest = _formula(text, "damage", glued=f" |{_DIVISOR}|{_DAMAGE_TYPE}")
    head, tail = modifiers.before_modifiers(modifiers.spaced(rest), loose=True)
    divisor, head = pluck(_DIVISOR, re.sub(_DIVISOR, r" \g<0> ", head).strip())
    named, head = pluck(_DAMAGE_TYPE, head)
    if not named and not head:
        named, tail = pluck(_DAMAGE_TYPE, tail)  # "2d(2) +1 cut" is no crushing blow
    if stray := (
        re.search(rf"(?<![^ ])(?:{_UNREAD_DR}|\([0-9]|^[0-9]+(?![^ ]))\S*", head, re.I)
        or re.search(rf"(?<![^ ])(?:{_UNREAD_DR})\S*|{_DIVISOR}", tail, re.I)
    ):
        raise misused("damage", "bad_line.extra", text=stray[0][:60])
    if head and not named and not head.startswith(QUOTED):
        raise Refusal("bad_line.damage_type", text=head.split()[0][:30], types=tuple(DAMAGE_TYPES))
    return rolls.Damage(
        formula.text,
        meaning(named[1], DAMAGE_TYPES) if named else "cr",
        f"{Decimal(divisor['divisor'].replace(',', '.')).normalize():f}" if divisor else "1",
        number(armour[1]) if armour else 0,
        label=labels.read(head, "damage"),
        modifiers=modifiers.split(tail, "damage", loose=True)[1],
    )


def _effect(text: str) -> rolls.Effect:
    first, _, after = text.partition(" ")
    if source := meaning(first.rstrip(":,"), SOURCES):
        text = after
    if re.search(r"(?i)[0-9dкдk] (?:dungeon turn|ход\w* подземелья)", text):
        raise Refusal("bad_line.dungeon_turns")
    length, rest = durations.read(text)
    plain = re.fullmatch(r"[0-9]+ [^ 0-9]+ ?", text[: len(text) - len(rest)])
    unit: dict[str, Any]
    if length != Duration() and not plain and not notation.starts_with_dice(text):
        # "1h 30m" and "half an hour" are lengths of time that no formula can read.
        formula, unit = str(length.seconds + length.turns), {"seconds": 1}
    else:
        dice, rest = _formula(text, "effect", glued=f" |{_UNIT}")
        formula, (unit, rest) = dice.text, _take_unit(rest)
    if durations.read(take("and|и", rest)[1], numbered=True)[0] != Duration():
        raise Refusal("bad_line.stray", text=rest[:60])
    return rolls.Effect(formula, source, **unit, **_labelled(rest, "effect", loose=True))


def _take_unit(text: str) -> tuple[dict[str, Any], str]:
    found = re.match(_UNIT, text, re.I)
    if not found:
        return {}, text
    points = meaning(found[1], POINTS)
    unit = {"unit": points} if points else {"seconds": durations.unit_seconds(found[1], letters=True)}
    return unit, text[found.end() :].strip()


def _reaction(text: str) -> rolls.Reaction:
    label = modifiers.split(text, loose=True)[0]
    if is_word("[0-9]+", label) or notation.starts_with_dice(label):
        raise misused("reaction", "bad_line.extra", text=label[:60])
    return rolls.Reaction(**_labelled(text, "reaction", loose=True))


_READERS: dict[str, Callable[[str], AnyRoll]] = {
    "dice": _dice,
    "check": lambda text: rolls.Check(**targets.read(text, "check")),
    "defend": lambda text: rolls.Defend(**targets.read(text, "defend")),
    "control": lambda text: rolls.Control(**targets.read(text, "control")),
    "contest": _contest,
    "reaction": _reaction,
    "damage": _damage,
    "table": _table,
    "appear": _appear,
    "effect": _effect,
    "door": lambda text: rolls.Door(**_labelled(text, "door")),
    "valuables": lambda text: rolls.Valuables(**_labelled(text, "valuables")),
    "shout": _shout,
}
