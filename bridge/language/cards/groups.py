"""The card of a roll made several times, or by several characters: a table, best margin first."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from bridge.language.cards import opposed
from bridge.language.cards.parts import CardParts, listed, thrown, title
from bridge.language.cards.working import headline, label_of, margin_of, numbers
from bridge.language.phrases import phrase, tell
from bridge.model.errors import Lang, Message, message
from bridge.model.outgoing.base import Tone
from bridge.model.outgoing.entries import CardRow, CardTable, Numbers
from bridge.model.results import OutcomeOnly, Result, made_it, own_outcome
from bridge.model.rolls import KINDS, Modifier, outcome_named

_NONE = "—"
_NAMED = 8  # the most members that a headline lists
_TONES: dict[tuple[str, int], Tone] = {
    **dict.fromkeys([("win", 0), ("win", 1), ("affected", 0), ("resisted", 1)], "good"),
    **dict.fromkeys([("loss", 0), ("loss", 1), ("affected", 1)], "bad"),
}


def card(lang: Lang, body: Result) -> CardParts:
    names = _names(body.members)
    own = [each.sides[body.side] if each.sides else each for each in body.members]
    rolled = [each for each in own if each.throw]
    shared = (
        [one for one in rolled[0].modifiers if all(one in each.modifiers for each in rolled)]
        if rolled
        else []
    )
    remarks = _shared_remarks(body.members, own)
    lone = _lone_side(body)
    by_target = any(each.target is not None for each in own) or any(each.sides for each in body.members)
    order = sorted(range(len(own)), key=lambda at: (own[at].margin is None, -(own[at].margin or 0)))
    rows = []
    for at in order:
        member, numbered = body.members[at], own[at]
        cells = _target_cells(numbered) if by_target else _amount_cells(lang, numbered)
        notes = _notes(lang, member, numbered, shared, remarks)
        if member.sides and not lone:
            notes.append(opposed.side_line(lang, member, 1 - body.side))
        if numbered.throw and numbered.label != rolled[0].label:
            notes.insert(0, label_of(lang, numbered))
        rows.append(
            CardRow(
                [names[at], *cells, _result(lang, member, body.side)],
                _tone(member, body.side),
                ". ".join(notes) or None,
            )
        )
    lines = [opposed.side_line(lang, lone, 1 - body.side)] if lone else []
    if shared:
        lines.append(phrase(lang, "card.modifiers", modifiers=listed(lang, shared)))
    lines += [tell(lang, each) for each in remarks]
    if any(each.throw and each.throw.physical for each in rolled):
        lines.append(phrase(lang, "card.physical_all"))
    members = [numbers(own[at], own_outcome(body.members[at], body.side), names[at]) for at in order]
    parts = _parts(lang, body, [names[at] for at in order if made_it(body.members[at], body.side)], members)
    columns = ("roll", "target", "margin", "result") if by_target else ("dice", "result")
    parts.table, parts.lines = CardTable(_columns(lang, body, columns), rows), lines
    if paired := next((each for each in body.members if each.sides), None):
        both = [opposed.side_name(lang, each) for each in paired.sides]
        both[body.side] = label_of(lang, paired.sides[body.side])
        parts.title = title(lang, body.kind, opposed.versus(lang, *both))
    if lone:
        side = lone.sides[1 - body.side]
        parts.fields["sides"] = [numbers(side, side.outcome)]
    return parts


def outcomes(lang: Lang, body: OutcomeOnly) -> CardParts:
    named = sorted(
        zip(_names(body.members), body.members, strict=True), key=lambda pair: not made_it(pair[1], body.side)
    )
    members = [
        Numbers((), each.total, None, own_outcome(each, body.side), name=name, injury=each.injury)
        for name, each in named
    ]
    parts = _parts(lang, body, [name for name, each in named if made_it(each, body.side)], members)
    rows = [CardRow([name, _result(lang, each, body.side)], _tone(each, body.side)) for name, each in named]
    parts.table = CardTable(_columns(lang, body, ("result",)), rows)
    return parts


def _parts(lang: Lang, body: Result | OutcomeOnly, made: list[str], members: list[Numbers]) -> CardParts:
    fields: dict[str, Any] = {"label": body.label or None, "members": members, "injury": body.injury}
    declared = KINDS[body.kind].traits.outcomes if body.kind in KINDS else {}
    # The last that counts is the plain one: "success", and not "critical success".
    wanted = next((name for name in reversed(declared) if declared[name].made), "")
    tone: Tone = "plain"
    if body.injury is not None:
        head = phrase(lang, "group.injury", n=len(members), injury=body.injury)
    elif not wanted:
        head = phrase(lang, "group.rolls", n=len(members))
    else:
        people = len({each.actor.name for each in body.members if each.actor}) > 1 or len(members) == 1
        word = phrase(
            lang,
            ("group.win" if people else "outcome.loss" if body.side else "outcome.win")
            if wanted == "win"
            else outcome_named(body.kind, wanted).key,
        )
        if people and not made:
            head = phrase(lang, "group.nobody", outcome=word)
        elif people and len(made) <= _NAMED:
            head = phrase(
                lang, "group.names", outcome=word, names=", ".join(made), n=len(made), of=len(members)
            )
        else:
            head = phrase(lang, "group.count", outcome=word, n=len(made), of=len(members))
        if declared[wanted].tone != "plain":
            tone = "good" if made else "bad"
    return CardParts(title(lang, body.kind, label_of(lang, body)), head, [], tone, [], fields)


def _names(members: Sequence[Result | OutcomeOnly]) -> list[str]:
    """Those who share a name, or have none, are numbered."""
    names = [each.actor.name if each.actor else "" for each in members]
    if all(names) and len(set(names)) == len(names):
        return names
    totals, seen = Counter(names), Counter[str]()
    for at, name in enumerate(names):
        seen[name] += 1
        if totals[name] > 1 or not name:
            names[at] = f"{name} {seen[name]}".strip()
    return names


def _columns(lang: Lang, body: Result | OutcomeOnly, keys: tuple[str, ...]) -> list[str]:
    first = "who" if any(each.actor for each in body.members) else "number"
    return [phrase(lang, f"column.{key}") for key in (first, *keys)]


def _target_cells(own: Result) -> list[str]:
    target = _NONE if own.target is None else str(own.target)
    return [_NONE, target, _NONE] if own.total is None else [str(own.total), target, margin_of(own)]


def _amount_cells(lang: Lang, own: Result) -> list[str]:
    return [thrown(lang, own.throw) if own.throw else _NONE]


def _result(lang: Lang, member: Result | OutcomeOnly, side: int) -> str:
    if member.kind != "contest" or not member.outcome:
        text = headline(lang, member)
    else:
        text = phrase(lang, f"member.{own_outcome(member, side)}")
    return opposed.with_victory(lang, text, member) if isinstance(member, Result) and member.sides else text


def _tone(member: Result | OutcomeOnly, side: int) -> Tone:
    if member.kind not in ("contest", "resist"):
        return outcome_named(member.kind, member.outcome).tone
    return _TONES.get((own_outcome(member, side), side)) or (
        "plain" if side else outcome_named(member.kind, member.outcome).tone
    )


def _lone_side(body: Result) -> Result | None:
    """A member whose other side stands for that of all, if it was rolled once for them."""
    paired = [each for each in body.members if each.sides]
    others = [each.sides[1 - body.side] for each in paired]
    if not paired or len({(each.throw, each.base) for each in others if each.throw}) > 1:
        return None
    # The Rule of 16 may cap its target against some members. Their rows say so.
    return max(zip(paired, others, strict=True), key=lambda pair: (bool(pair[1].throw), pair[1].target or 0))[
        0
    ]


def _shared_remarks(members: Sequence[Result], own: list[Result]) -> list[Message]:
    """What is true of every member is said once, under the table."""
    details = [_details(member, numbered) for member, numbered in zip(members, own, strict=True)]
    return [one for one in details[0] if len(details) > 1 and all(one in each for each in details)]


def _details(member: Result, own: Result) -> tuple[Message, ...]:
    """A blow's own sums would fill the card, so only what all blows share is kept of them."""
    details = own.details + member.details if member.sides else own.details
    return tuple(
        message(
            "group.wounding",
            dr=each.args["dr"],
            times=each.args["times"],
            place=each.args.get("place", "torso"),
        )
        if each.key in ("result.injury", "result.injury_at")
        else each
        for each in details
    )


def _notes(
    lang: Lang, member: Result, own: Result, shared: list[Modifier], remarks: list[Message]
) -> list[str]:
    modifiers = [each for each in own.modifiers if each not in shared]
    notes = [listed(lang, modifiers)] if modifiers else []
    if member.sides and own.outcome.startswith("critical"):
        notes.append(headline(lang, own))
    return notes + [tell(lang, each) for each in _details(member, own) if each not in remarks]
