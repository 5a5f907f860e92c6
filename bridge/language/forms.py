"""A form for each kind of roll, so that a client needs to know no grammar."""

from collections.abc import Iterable
from functools import partial

from bridge.language.phrases import dice, phrase
from bridge.language.rolls import LANGUAGES
from bridge.language.rolls.declaration import Fields
from bridge.model.errors import Lang
from bridge.model.outgoing.forms import Choice, Form
from bridge.model.views.rolls import RollOffer

# The other kinds stand between these, in the order of the help.
_PLACES = {"check": -4, "control": -3, "defend": -2, "damage": -1, "dice": 1}


def forms(offers: Iterable[RollOffer], lang: Lang) -> list[Form]:
    return [_form(offer, lang) for offer in sorted(offers, key=lambda offer: _PLACES.get(offer.kind, 0))]


def _form(offer: RollOffer, lang: Lang) -> Form:
    make = Fields(offer, partial(phrase, lang), partial(dice, lang))
    fields = [each for each in LANGUAGES[offer.kind].form(make) if offer.takes or each.input != "modifiers"]
    if offer.once:
        fields.insert(0, make.field("once", "once", "flag", "once", lead=True, more=True))
    if offer.physical:
        sample = "12 9" if any(each.name == "against" for each in fields) else "3 4 5"
        fields.append(make.field("entered", "entered", "dice", "= {}", placeholder=sample))
    visibilities = [Choice(each, phrase(lang, f"visibility.{each}")) for each in offer.visibilities]
    name, hint = phrase(lang, f"kind.{offer.kind}"), phrase(lang, f"verb.{offer.kind}")
    return Form(offer.kind, name, hint, fields, visibilities, offer.askable)
