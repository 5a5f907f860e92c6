"""A seat's view of a record, as an ``entry`` frame with its card."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from bridge.language.cards import moves, requests, results
from bridge.language.cards.telling import Telling
from bridge.language.phrases import say, tell
from bridge.model.errors import Lang
from bridge.model.outgoing import Action, Card, Entry
from bridge.model.records import Asking, Mishap, Move, Notice, OutcomeOnly, Result, Rooms
from bridge.model.views import Prompt, Receipt, ShownRows, View

_TELLERS: dict[type, Callable[[Lang, Any], Telling]] = {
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
    told = _TELLERS[type(view.body)](lang, view.body)
    lines = told.lines + _remarks(view, lang)
    card = Card(
        told.title, told.headline, told.tone, lines, told.dice, _seen(view, lang), _actions(view, told, lang)
    )
    return Entry(
        view.id,
        datetime.fromtimestamp(view.time / 1000, UTC).isoformat(timespec="milliseconds"),
        view.body.kind,
        say(lang, "seat.gm") if view.by is None else view.by,
        "gm" if view.by is None else "player",
        view.visibility,
        "\n".join([f"{told.title} — {told.headline}", *lines]),
        card,
        speaker=view.speaker or None,
        strikes=view.strikes or None,
        struck=view.struck,
        revealed=view.revealed,
        **told.fields,
    )


def _remarks(view: View, lang: Lang) -> list[str]:
    remarks = [tell(lang, note) for note in view.notes]
    if isinstance(view.body, Asking):
        remarks.append(say(lang, "card.asked", names=view.party))
    if view.by_proxy:
        remarks.append(say(lang, "card.by_proxy", name=view.by or ""))
    if view.revealed:
        remarks.append(say(lang, "card.revealed"))
    if view.struck:
        remarks.append(say(lang, "card.struck"))
    return remarks


def _seen(view: View, lang: Lang) -> str:
    if view.visibility == "public":
        return say(lang, "seen.public")
    if view.visibility == "secret" or not view.party:
        return say(lang, "seen.secret")
    if view.visibility == "private" and len(view.party) > 1:
        return say(lang, "seen.several", names=view.party[:-1], last=view.party[-1])
    return say(lang, f"seen.{view.visibility}", names=view.party)


def _actions(view: View, told: Telling, lang: Lang) -> list[Action]:
    if not view.for_gm or view.struck:
        return []
    actions = []
    for way in view.reveals:
        what = view.id if way == "full" else f"{view.id} {way}"
        actions.append(Action(say(lang, f"action.reveal_{way}"), f"reveal {what}", f"preview {what}"))
    if isinstance(view.body, (Result, Rooms, OutcomeOnly)) or told.tone == "alert":
        actions.append(Action(say(lang, "action.strike"), f"strike {view.id}"))
    return actions
