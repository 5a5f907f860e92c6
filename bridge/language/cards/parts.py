"""What every kind of card is made of."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from bridge.language import phrases
from bridge.language.phrases import phrase
from bridge.model.errors import Lang
from bridge.model.outgoing.base import Action, Tone
from bridge.model.outgoing.entries import CardTable, Die
from bridge.model.rolls import Modifier
from bridge.model.throws import Throw


class CardParts(Struct):
    title: str
    headline: str
    lines: list[str] = []
    tone: Tone = "plain"
    dice: list[Die] = []
    fields: dict[str, Any] = {}  # of the entry, for programs
    actions: list[Action] = []  # besides Reveal and Strike
    table: CardTable | None = None

    def text(self, remarks: list[str]) -> str:
        """The whole card as plain text."""
        name = self.fields.get("character")
        head = f"{name} · {self.title} — {self.headline}" if name else f"{self.title} — {self.headline}"
        return "\n".join([head, *self.table_text(), *self.lines, *remarks])

    def table_text(self) -> list[str]:
        if not self.table:
            return []
        rows = [" | ".join([*row.cells, row.note] if row.note else row.cells) for row in self.table.rows]
        return [" | ".join(self.table.columns), *rows]


def title(lang: Lang, kind: str, label: str) -> str:
    name = phrase(lang, "kind." + kind)
    return f"{name}: {label}" if label else name


def dice_of(throw: Throw | None) -> list[Die]:
    return list(map(Die, throw.faces, throw.sides)) if throw else []


def thrown(lang: Lang, throw: Throw) -> str:
    """How the formula was read, and how it fell: ``2d+1 [3, 4] = 8``."""
    formula = phrases.dice(lang, throw.formula)
    if throw.faces:
        text = f"{formula} {list(throw.faces)} = {throw.total}"
    else:
        text = formula if formula == str(throw.total) else f"{formula} = {throw.total}"
    return phrase(lang, "card.physical", dice=text) if throw.physical else text


def listed(lang: Lang, modifiers: Iterable[Modifier]) -> str:
    return ", ".join([_modifier(lang, each) for each in modifiers])


def _modifier(lang: Lang, modifier: Modifier) -> str:
    text = phrases.signed(modifier.value)
    if modifier.kind:
        text += " " + phrase(lang, "modifier." + modifier.kind)
    reason = phrases.noise(lang, modifier.reason) if modifier.kind == "noise" else modifier.reason
    if modifier.standing:
        reason = ": ".join(filter(None, (phrase(lang, "card.standing"), reason)))
    return f"{text} ({reason})" if reason else text


def action(lang: Lang, key: str, line: str) -> Action:
    return Action(phrase(lang, f"action.{key}"), line)
