"""The buttons on a card for the one who rolled it. Each goes to the audience that the roll had."""

from bridge.language.phrases import phrase
from bridge.model.errors import Lang
from bridge.model.outgoing.base import Action
from bridge.model.views.entries import View


def for_roller(lang: Lang, view: View, seen: str) -> list[Action]:
    buttons = [(phrase(lang, f"action.{each.key}", what=each.label), each.line) for each in view.offers]
    if view.again:
        buttons.append((phrase(lang, "action.again"), view.again))
    if not buttons:
        return []
    visibility = view.visibility
    if visibility == "secret" and not buttons[0][1].startswith("secret "):
        whispered = buttons[0][1].startswith("to ")
        visibility, seen = (
            ("private", phrase(lang, "seen.outcome_told"))
            if whispered
            else ("public", phrase(lang, "seen.outcome"))
        )
    return [Action(label, line, visibility=visibility, seen=seen) for label, line in buttons]
