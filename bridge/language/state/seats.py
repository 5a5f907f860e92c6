"""Requests and seats, as the ``state`` frame lists them."""

from bridge.language.cards import requests
from bridge.language.cards.parts import action
from bridge.language.lines.text import quote
from bridge.model.errors import Lang
from bridge.model.outgoing.base import Action
from bridge.model.outgoing.seats import RequestItem, SeatItem, Waiting
from bridge.model.views.seats import RequestView, SeatView


def request_item(lang: Lang, request: RequestView, gm: bool) -> RequestItem:
    prompt = request.prompt

    def answers(suffix: str) -> list[Action]:
        refusal = "give_in" if prompt.asked == "control" else "decline"
        return [
            action(lang, "roll", f"answer {request.id}{suffix}"),
            action(lang, refusal, f"decline {request.id}{suffix}"),
        ]

    told = requests.prompt(lang, prompt)
    terms = " · ".join(told.lines)
    item = RequestItem(
        f"{told.headline} · {terms}",
        answers(""),
        request.id,
        prompt.asked,
        prompt.label,
        prompt.needs_number,
        told.headline,
        terms,
    )
    if gm:
        item.actions = [action(lang, "cancel", f"cancel {request.id}")]
        item.answered = request.answered
        item.waiting = [
            Waiting(seat.id, seat.name, answers(f" for {quote('@' + seat.id)}")) for seat in request.waiting
        ]
    return item


def seat_item(lang: Lang, seat: SeatView) -> SeatItem:
    verb, key = ("invite", "old_seat") if seat.revoked else ("revoke", "revoke")
    actions = [action(lang, key, f"{verb} {quote('@' + seat.id)}")]
    return SeatItem(seat.name, actions, seat.id, seat.name, seat.online, seat.invited)
