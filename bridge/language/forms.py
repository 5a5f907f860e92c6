"""A form for each kind of roll, so that a client needs to know no grammar."""

from collections.abc import Iterable
from typing import Any

from bridge.language.lines.vocabulary import DAMAGE_TYPES
from bridge.language.phrases import dice, phrase
from bridge.model import limits
from bridge.model.errors import Lang
from bridge.model.outgoing.forms import Choice, Field, Form
from bridge.model.views.rolls import RollOffer

_ORDER = (
    "check",
    "control",
    "defend",
    "damage",
    "contest",
    "reaction",
    "table",
    "appear",
    "effect",
    "door",
    "valuables",
    "shout",
    "dice",
)
_UNITS = ("hours", "minutes", "seconds", "days", "hp", "fp")


def forms(offers: Iterable[RollOffer], lang: Lang) -> list[Form]:
    return [_form(offer, lang) for offer in sorted(offers, key=lambda offer: _ORDER.index(offer.kind))]


def _form(offer: RollOffer, lang: Lang) -> Form:
    make = _Fields(offer, lang)
    fields = make.own()
    if offer.takes:
        fields.append(make.modifiers("their_modifiers" if offer.kind == "contest" else "modifiers"))
    if offer.physical:
        fields.append(make.field("entered", "entered", "dice", "= {}", placeholder="3 4 5"))
    visibilities = [Choice(each, phrase(lang, f"visibility.{each}")) for each in offer.visibilities]
    name, hint = phrase(lang, f"kind.{offer.kind}"), phrase(lang, f"verb.{offer.kind}")
    return Form(offer.kind, name, hint, fields, visibilities, offer.askable)


class _Fields:
    def __init__(self, offer: RollOffer, lang: Lang) -> None:
        self.offer = offer
        self.lang = lang

    def own(self) -> list[Field]:
        """The fields that stand between the verb and the last modifiers."""
        place = self.text("place", "place")
        types = [Choice(each, phrase(self.lang, f"damage.{each}")) for each in DAMAGE_TYPES]
        units = [*self.choices(_UNITS), Choice("", phrase(self.lang, "choice.plain"))]
        return {
            "check": [self.target("skill", 12), self.text("label", "check")],
            "defend": [self.target("defence", 9), self.text("label", "defend")],
            "control": [self.target("number", 12, 6, 15), self.text("disadvantage", "control")],
            "contest": [
                self.target("skill", 12),
                self.text("label", "check"),
                self.modifiers("modifiers"),
                self.field("against", "against", "number", "vs {}", required=True, value="12", min=0),
                self.text("opponent", "opponent", name="opponent"),
            ],
            "reaction": [self.text("who", "reaction")],
            "damage": [
                self.formula("2d"),
                self.field("divisor", "divisor", "dice", "({})", placeholder="1"),
                self.field("type", "type", "choice", choices=types),
                self.field("dr", "dr", "number", "dr {}", placeholder="0", min=0),
                self.text("label"),
            ],
            "table": [
                self.field("table", "table", "table", required=True),
                self.field("times", "times", "number", "x{}", placeholder="1", min=1, max=limits.DRAWS),
            ],
            "appear": [
                self.target("target", 9),
                self.text("what", "appear"),
                self.field("asked", "asked", "flag", "asked"),
            ],
            "effect": [
                self.field("source", "source", "choice", choices=self.choices(self.offer.sources)),
                self.formula("1d+1"),
                self.field("unit", "unit", "choice", choices=units),
                self.text("label", "effect"),
            ],
            "door": [place],
            "valuables": [place],
            "shout": [self.text("question", "shout")],
            "dice": [self.formula("3d"), self.text("label")],
        }[self.offer.kind]

    def field(self, name: str, label: str, kind: Any, template: str = "{}", **more: Any) -> Field:
        return Field(name, phrase(self.lang, f"field.{label}"), kind, template, **more)

    def target(self, label: str, usual: int, least: int = 0, most: int | None = None) -> Field:
        return self.field("target", label, "number", required=True, value=str(usual), min=least, max=most)

    def text(self, label: str, sample: str = "", name: str = "label") -> Field:
        return self.field(
            name, label, "text", placeholder=phrase(self.lang, f"sample.{sample}") if sample else None
        )

    def formula(self, usual: str) -> Field:
        return self.field("dice", "dice", "dice", required=True, value=dice(self.lang, usual))

    def modifiers(self, name: str) -> Field:
        kinds = [*self.offer.takes, *(["reaction"] if self.offer.kind == "appear" else [])]
        choices = [Choice(kind or "", phrase(self.lang, f"word.{kind or 'none'}")) for kind in kinds]
        # Straight after plain dice, a modifier would be read as part of the formula.
        template = '"" {}' if self.offer.kind == "dice" else "{}"
        return self.field(name, name, "modifiers", template, choices=choices)

    def choices(self, values: Iterable[str]) -> list[Choice]:
        return [Choice(value, phrase(self.lang, f"choice.{value}")) for value in values]
