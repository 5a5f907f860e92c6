"""Requests and seats, as the ``state`` frame lists them."""

from bridge.language.cards import requests
from bridge.language.cards.buttons import seen
from bridge.language.cards.parts import action
from bridge.language.lines.text import quote
from bridge.language.phrases import phrase
from bridge.model.errors import Lang
from bridge.model.outgoing.seats import RequestItem, SeatItem, Waiting
from bridge.model.views.seats import RequestView, SeatView, SlotView


def request_item(lang: Lang, request: RequestView, gm: bool) -> RequestItem:
    prompt = request.prompt
    told = requests.prompt(lang, prompt)
    terms = " · ".join(told.lines)
    text = f"{told.headline} · {terms}"
    item = RequestItem(
        text, [], request.id, prompt.asked, prompt.label, prompt.needs_number, told.headline, terms
    )
    waiting = [_waiting(lang, request, slot, gm) for slot in request.waiting]
    if not gm:
        item.actions, item.number, item.numbered = waiting[0].actions, waiting[0].number, waiting[0].numbered
        if waiting[0].character:
            item.name, item.text = waiting[0].name, f"{waiting[0].name}: {text}"
        return item
    cancel = action(lang, "cancel", f"cancel {request.id}")
    cancel.visibility, cancel.seen = "private", phrase(lang, "seen.awaited")
    names: dict[str, tuple[str, ...]] = {}
    for reply in request.replies:
        names[reply.how] = (*names.get(reply.how, ()), reply.name)
    item.actions, item.waiting, item.answered = [cancel], waiting, names.get("rolled", ())
    item.replies = [phrase(lang, f"replies.{how}", names=each) for how, each in names.items()]
    return item


def _waiting(lang: Lang, request: RequestView, slot: SlotView, gm: bool) -> Waiting:
    """The buttons for one answer. Each names its character, so a double tap can't answer for the next."""
    prompt = request.prompt
    whose = f" for {quote('@' + slot.seat)}" * gm + f" as {quote('@' + slot.character)}" * bool(
        slot.character
    )
    roll = action(lang, "roll", f"answer {request.id}{whose}")
    actions = [
        roll,
        action(lang, "give_in" if prompt.asked == "control" else "decline", f"decline {request.id}{whose}"),
    ]
    if slot.number is None and (prompt.needs_number or prompt.asked == "control"):
        actions.append(action(lang, "lacks" if gm else "lacking", f"decline {request.id} none{whose}"))
    for each in actions:
        each.visibility = "private" if prompt.answers == "blind" and each is not roll else prompt.answers
        own = each.visibility == "private" and not gm
        each.seen = phrase(lang, "seen.with_you") if own else seen(lang, each.visibility, (slot.name,) * gm)
    takes_number = prompt.needs_number or slot.number is not None
    return Waiting(
        slot.seat,
        slot.name,
        actions,
        slot.character or None,
        slot.number,
        roll.line if takes_number else None,
    )


def seat_item(lang: Lang, seat: SeatView) -> SeatItem:
    verb, key = ("invite", "old_seat") if seat.revoked else ("revoke", "revoke")
    actions = [action(lang, key, f"{verb} {quote('@' + seat.id)}")]
    return SeatItem(seat.name, actions, seat.id, seat.name, seat.online, seat.invited)
