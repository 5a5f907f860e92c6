"""Reading what follows the verb of a roll."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from bridge.dice import notation
from bridge.dice.formula import Formula
from bridge.language.lines import durations, modifiers
from bridge.language.lines.text import DASH, QUOTED, SIGN, count, is_word, misused, number, pluck, unmask
from bridge.language.lines.vocabulary import DAMAGE_TYPES, POINTS, SOURCES, meaning
from bridge.model import limits, rolls
from bridge.model.commands import Duration
from bridge.model.errors import Refusal
from bridge.model.rolls import AnyRoll

_CONDITIONED = ("check", "control", "appear", "reaction")
_LOWEST_DASHED = 6  # "Hearing-2" is more likely a penalty than a skill of 2
_DIVISOR = r"\((?P<divisor>[0-9]{1,6}(?:[.,][0-9]{1,6})?)\)"
_MORE_FORMULA = re.compile(rf"(?:[0-9]+$|[!*/×)]|(?:k[hl]?|d[hl])[0-9]+\b|{SIGN}$|[xх]$)", re.I)


def read(verb: str, text: str) -> AnyRoll:
    text, entered = take_faces(text)
    text, without = modifiers.take_without(text) if verb in _CONDITIONED else (text, ())
    roll = _READERS[verb](text)
    return replace(roll, entered=entered, without=without) if entered or without else roll


def take_faces(text: str) -> tuple[str, tuple[int, ...]]:
    before, equals, faces = text.rpartition("=")
    if not equals or not re.match(rf" ?(?:$|{SIGN}?[0-9])", faces):
        return text, ()
    if not is_word("(?:[ ,]*+[0-9]++)+", faces):
        raise Refusal("bad_line.faces", text=faces[:30])
    return before.strip(), tuple(map(number, re.findall("[0-9]+", faces)))


def _labelled(text: str, *, loose: bool = False) -> dict[str, Any]:
    label, found = modifiers.split(text, loose=loose)
    return {"label": unmask(label), "modifiers": found}


def _targeted(text: str, verb: str) -> dict[str, Any]:
    """The target may open the line, or stand where books print it: Greed (12), Stealth-14, Stealth 14."""
    head, tail = modifiers.before_modifiers(text)
    if notation.starts_with_dice(head) or re.match("[0-9]+[.,][0-9]", head):
        raise misused(verb, "bad_line.target")
    glued = ""
    if found := re.match(rf"([0-9]+)((?:{SIGN}[0-9]+)*),?(?: |$)", head):
        glued = re.sub(SIGN, r" \g<0>", found[2])
    elif not (found := re.search(r"\(([0-9]+)\)\*?", head)):
        found = re.search(rf"(?<=[^ ]) ?{DASH} ?([0-9]+)(?![^ ])", head)
        if found and number(found[1]) < _LOWEST_DASHED:
            raise Refusal("bad_line.dashed", text=head[:60], number=found[1])
        if not found and len(bare := list(re.finditer("(?<![^ ])([0-9]+)(?![^ ])", head))) == 1:
            found = bare[0]
    if not found:
        return _labelled(text)
    label = f"{head[: found.start()]} {head[found.end() :]}".strip()
    if is_word("[0-9 ]+", label):
        raise misused(verb, "bad_line.extra", text=label[:60])
    fields = _labelled(f"{label} {tail}", loose=True)
    return fields | {"target": number(found[1]), "modifiers": modifiers.split(glued)[1] + fields["modifiers"]}


def _contest(text: str) -> rolls.Contest:
    sides = re.split(r"(?i)(?<![^ ])(?:vs\.?|versus|против)(?![^ ])", text)
    if len(sides) != 2:
        raise misused("contest", "bad_line.sides")
    first, second = (_targeted(side.strip(), "contest") for side in sides)
    if "target" not in second:
        raise misused("contest", "bad_line.target")
    return rolls.Contest(against=rolls.Check(**second), **first)


def _appear(text: str) -> rolls.Appear:
    head, tail = modifiers.before_modifiers(text)
    asked, head = pluck("asked|просят", head)
    return rolls.Appear(asked=bool(asked), **_targeted(f"{head} {tail}".strip(), "appear"))


def _table(text: str) -> rolls.TableRoll:
    times, text = pluck("[x×х*] ?([0-9]+)", text)
    fields = _labelled(text)
    if not fields["label"]:
        raise misused("table", "bad_line.name")
    return rolls.TableRoll(times=count(times[1], "table") if times else 1, **fields)


def _formula(text: str, verb: str, glued: str = " ") -> tuple[Formula, str]:
    """The formula that opens the text, and what follows, which must not look like more of it."""
    head, tail = modifiers.before_kind(text)
    if not re.match(rf"[$(0-9]|{SIGN}|[dкдk](?![^\W\d])", head, re.I):
        raise misused(verb, "bad_line.dice")
    formula, end = notation.read(head[: limits.LINE_CHARS])
    rest = head[end:]
    if not re.match(f"$|{glued}", rest) or _MORE_FORMULA.match(rest[1:]) or notation.starts_with_dice(rest):
        raise notation.misread(head, end)
    return formula, (rest + tail).strip()


def _dice(text: str) -> rolls.Dice:
    formula, rest = _formula(text, "dice")
    return rolls.Dice(formula.text, **_labelled(rest))


def _shout(text: str) -> rolls.Shout:
    if not notation.starts_with_dice(modifiers.before_kind(text)[0]):
        return rolls.Shout(**_labelled(text))
    formula, rest = _formula(text, "shout")
    return rolls.Shout(formula.text, **_labelled(rest))


def _damage(text: str) -> rolls.Damage:
    armour, text = pluck(r"(?:vs\.? |против )?(?:dr|сп) ?([0-9]+)", text)
    formula, rest = _formula(text, "damage", glued=f" |{_DIVISOR}")
    head, found = modifiers.split(rest)
    divisor, head = pluck(_DIVISOR, re.sub(_DIVISOR, r" \g<0> ", head).strip())
    words = head.split()
    if stray := [word for word in words if is_word(r"(?:dr|сп)[0-9]*|\([0-9].*", word)]:
        raise misused("damage", "bad_line.extra", text=stray[0][:60])
    named = [word for word in words if meaning(word, DAMAGE_TYPES)]
    if named:
        words.remove(named[0])
    elif words and not words[0].startswith(QUOTED):
        raise Refusal("bad_line.damage_type", text=words[0][:30], types=tuple(DAMAGE_TYPES))
    return rolls.Damage(
        formula.text,
        meaning(named[0], DAMAGE_TYPES) if named else "cr",
        f"{float(Fraction(divisor['divisor'].replace(',', '.'))):f}".rstrip("0").rstrip(".")
        if divisor
        else "1",
        number(armour[1]) if armour else 0,
        label=unmask(" ".join(words)),
        modifiers=found,
    )


def _effect(text: str) -> rolls.Effect:
    first, _, after = text.partition(" ")
    if source := meaning(first, SOURCES):
        text = after
    # "1h 30m" and "1.5 hours" are lengths of time that no formula can read.
    length, rest = durations.read(text, numbered=True)
    plain = re.match(r"[0-9]+ (\S+)(?: (?![0-9])|$)", text)
    if length != Duration() and not notation.starts_with_dice(text) and not (plain and _unit(plain[1])):
        return rolls.Effect(str(length.seconds + length.turns), source, seconds=1, **_labelled(rest))
    formula, rest = _formula(text, "effect")
    word, _, after = rest.partition(" ")
    unit = _unit(word)
    return rolls.Effect(formula.text, source, **unit, **_labelled(after if unit else rest))


def _unit(word: str) -> dict[str, Any]:
    word = word.rstrip(",:")
    if seconds := durations.unit_seconds(word):
        return {"seconds": seconds}
    return {"unit": points} if (points := meaning(word, POINTS)) else {}


def _reaction(text: str) -> rolls.Reaction:
    label = modifiers.split(text, loose=True)[0]
    if is_word("[0-9]+", label) or notation.starts_with_dice(label):
        raise misused("reaction", "bad_line.extra", text=label[:60])
    return rolls.Reaction(**_labelled(text, loose=True))


_READERS: dict[str, Callable[[str], AnyRoll]] = {
    "dice": _dice,
    "check": lambda text: rolls.Check(**_targeted(text, "check")),
    "defend": lambda text: rolls.Defend(**_targeted(text, "defend")),
    "control": lambda text: rolls.Control(**_targeted(text, "control")),
    "contest": _contest,
    "reaction": _reaction,
    "damage": _damage,
    "table": _table,
    "appear": _appear,
    "effect": _effect,
    "door": lambda text: rolls.Door(**_labelled(text)),
    "valuables": lambda text: rolls.Valuables(**_labelled(text)),
    "shout": _shout,
}
