"""The card of a request for a roll."""

from bridge.language.cards.telling import Telling, listed, title
from bridge.language.phrases import decimal, dice, say, span
from bridge.model.errors import Lang
from bridge.model.records import Asking
from bridge.model.rolls import AnyRoll, Contest, Damage, Dice, Effect, Shout, TableRoll, Targeted
from bridge.model.views import Prompt


def asking(lang: Lang, body: Asking) -> Telling:
    roll = body.roll
    return prompt(lang, Prompt("request", roll.kind, roll.label, body.answers, roll.needs_number, roll))


def prompt(lang: Lang, body: Prompt) -> Telling:
    lines = _terms(lang, body.roll) if body.roll else []
    if body.needs_number:
        lines.append(say(lang, "card.own_number"))
    lines.append(say(lang, f"card.answers.{body.answers}"))
    told = Telling(say(lang, "card.asks"), title(lang, body.asked, body.label), lines)
    told.fields["label"] = body.label or None
    if isinstance(body.roll, Targeted) and body.roll.target is not None:
        told.fields["target"] = body.roll.target + body.roll.bonus
    return told


def _terms(lang: Lang, roll: AnyRoll) -> list[str]:
    """The GM's numbers."""
    modifiers = listed(lang, roll.modifiers)
    if isinstance(roll, Targeted) and roll.target is not None:
        key = "card.target" if modifiers else "card.asked_target"
        lines = [say(lang, key, base=roll.target, modifiers=modifiers, target=roll.target + roll.bonus)]
    else:
        lines = [
            *filter(
                None, [_formula(lang, roll), modifiers and say(lang, "card.modifiers", modifiers=modifiers)]
            )
        ]
    if isinstance(roll, Contest):
        opponent = roll.against.label or say(lang, "field.opponent")
        lines += [f"{opponent}: {line}" for line in _terms(lang, roll.against)]
    return lines


def _formula(lang: Lang, roll: AnyRoll) -> str:
    if isinstance(roll, Damage):
        divisor = "" if roll.divisor == "1" else f"({decimal(lang, roll.divisor)})"
        armour = f", {say(lang, 'field.dr')} {roll.dr}" if roll.dr else ""
        return f"{dice(lang, roll.formula)}{divisor} {say(lang, f'damage.{roll.type}')}{armour}"
    if isinstance(roll, Effect) and roll.seconds:
        return f"({dice(lang, roll.formula)}) × {span(lang, roll.seconds)}"
    if isinstance(roll, TableRoll) and roll.times > 1:
        return f"×{roll.times}"
    return dice(lang, roll.formula) if isinstance(roll, (Dice, Effect, Shout)) else ""
