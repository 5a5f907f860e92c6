"""Appearance rolls."""

from bridge.language.lines import modifiers, targets
from bridge.language.lines.text import pluck
from bridge.language.rolls.declaration import Fields, RollLanguage
from bridge.model.outgoing.forms import Field
from bridge.model.rolls import Appear


def read(text: str) -> Appear:
    head, tail = modifiers.before_modifiers(text)
    asked, head = pluck("asked|просят", head)
    return Appear(asked=bool(asked), **targets.read(f"{head} {tail}".strip(), "appear"))


def form(make: Fields) -> list[Field]:
    asked = make.field("asked", "asked", "flag", "asked")
    return [make.target("target", 9), make.text("what", "appear"), asked, make.times(), make.modifiers()]


_WORDING = {
    "outcome.present": ("Present", "Есть"),
    "outcome.absent": ("Absent", "Нет"),
    "field.what": ("Who or what", "Кто или что"),
    "field.asked": ("The heroes asked for them", "Герои сами об этом просят"),
    "sample.appear": ("rope in stock", "верёвка в лавке"),
    "against_rules.unasked": (
        "Reaction modifiers count for an appearance only when the heroes ask for someone. "
        "If they did: appear 6 asked guide +3 reaction.",
        "Модификаторы реакции влияют на появление, только когда герои сами кого-то зовут. "
        "Если так: появление 6 просят проводник +3 реакция.",
    ),
}

LANGUAGE = RollLanguage(
    name=("Appearance", "Появление"),
    spellings="appearance, появление, бросок появления",
    help=(
        "Whether someone or something is here. Always secret.",
        "Есть ли здесь кто-то или что-то. Всегда в тайне.",
    ),
    example=("appear 9 rope in stock -2 small village", "появление 9 верёвка в лавке -2 деревня"),
    read=read,
    form=form,
    wording=_WORDING,
)
