"""A seat's view of a record, as an ``entry`` frame with its card."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from bridge.language.cards import moves, requests, results
from bridge.language.cards.parts import CardParts
from bridge.language.phrases import phrase, tell
from bridge.model.errors import Lang
from bridge.model.moves import Move
from bridge.model.outgoing.base import Action
from bridge.model.outgoing.entries import Card, Entry
from bridge.model.records import Asking, Notice
from bridge.model.results import Mishap, OutcomeOnly, Result, Rooms
from bridge.model.views.entries import Prompt, Receipt, ShownRows, View

_CARDS: dict[type, Callable[[Lang, Any], CardParts]] = {
    Result: results.result,
    Rooms: results.rooms,
    ShownRows: results.shown_rows,
    OutcomeOnly: results.outcome_only,
    Receipt: results.receipt,
    Mishap: results.mishap,
    Notice: results.notice,
    Move: moves.move,
    Asking: requests.asking,
    Prompt: requests.prompt,
}


def entry(view: View, lang: Lang) -> Entry:
    parts = _CARDS[type(view.body)](lang, view.body)
    lines = parts.lines + _remarks(view, lang)
    card = Card(
        parts.title,
        parts.headline,
        parts.tone,
        lines,
        parts.dice,
        _seen(view, lang),
        _actions(view, parts, lang),
    )
    return Entry(
        view.id,
        datetime.fromtimestamp(view.time / 1000, UTC).isoformat(timespec="milliseconds"),
        view.body.kind,
        phrase(lang, "seat.gm") if view.by is None else view.by,
        "gm" if view.by is None else "player",
        view.visibility,
        "\n".join([f"{parts.title} — {parts.headline}", *lines]),
        card,
        speaker=view.speaker or None,
        strikes=view.strikes or None,
        struck=view.struck,
        revealed=view.revealed,
        **parts.fields,
    )


def _remarks(view: View, lang: Lang) -> list[str]:
    remarks = [tell(lang, note) for note in view.notes]
    if isinstance(view.body, Asking):
        remarks.append(phrase(lang, "card.asked", names=view.party))
    if view.by_proxy:
        remarks.append(phrase(lang, "card.by_proxy", name=view.by or ""))
    if view.revealed:
        remarks.append(phrase(lang, "card.revealed"))
    if view.struck:
        remarks.append(phrase(lang, "card.struck"))
    return remarks


def _seen(view: View, lang: Lang) -> str:
    if view.visibility == "public":
        return phrase(lang, "seen.public")
    if view.visibility == "secret" or not view.party:
        return phrase(lang, "seen.secret")
    if view.visibility == "private" and len(view.party) > 1:
        return phrase(lang, "seen.several", names=view.party[:-1], last=view.party[-1])
    return phrase(lang, f"seen.{view.visibility}", names=view.party)


def _actions(view: View, parts: CardParts, lang: Lang) -> list[Action]:
    if view.struck:
        return []
    actions = list(parts.actions)
    if view.again:
        actions.append(Action(phrase(lang, "action.again"), view.again))
    if not view.for_gm:
        return actions
    for way in view.reveals:
        what = view.id if way == "full" else f"{view.id} {way}"
        actions.append(Action(phrase(lang, f"action.reveal_{way}"), f"reveal {what}", f"preview {what}"))
    if isinstance(view.body, (Result, Rooms, OutcomeOnly)) or parts.tone == "alert":
        actions.append(Action(phrase(lang, "action.strike"), f"strike {view.id}"))
    return actions
