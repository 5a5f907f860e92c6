"""The cards of rolls, whole or with less in them, and of notices."""

from bridge.language.cards.parts import CardParts, dice_of, listed, thrown, title
from bridge.language.phrases import phrase, signed, tell
from bridge.model.errors import Lang
from bridge.model.outgoing.base import Tone
from bridge.model.outgoing.entries import Numbers
from bridge.model.records import Notice
from bridge.model.results import Mishap, OutcomeOnly, Result, Rooms
from bridge.model.throws import Draw
from bridge.model.views.entries import Receipt, ShownRows

_TONES: dict[str, Tone] = {
    **dict.fromkeys(("critical_success", "excellent"), "great"),
    **dict.fromkeys(("success", "resisted", "unlocked", "good", "very_good"), "good"),
    **dict.fromkeys(("failure", "gave_in", "bad", "very_bad"), "bad"),
    **dict.fromkeys(("critical_failure", "disastrous"), "awful"),
}
_HEADLINE_CHARS = 160  # several rows that are longer than this together get a line each


def result(lang: Lang, body: Result) -> CardParts:
    if body.sides:
        return _contest(lang, body)
    fields: dict[str, object] = {
        "label": body.label or None,
        "faces": body.throw.faces if body.throw else None,
        "total": body.total,
        "target": body.target,
        "margin": body.margin,
        "outcome": body.outcome or None,
        "injury": body.injury,
    }
    if body.kind == "table":
        head, lines = rows(lang, body.rows)
        lines += working(lang, body) + chain(lang, body.chain)
        fields["rows"] = body.rows
    else:
        head, lines = headline(lang, body), working(lang, body)
    tone = _TONES.get(body.outcome, "plain")
    return CardParts(title(lang, body.kind, body.label), head, lines, tone, dice_of(body.throw), fields)


def headline(lang: Lang, body: Result | OutcomeOnly) -> str:
    return tell(lang, body.headline) if body.headline else phrase(lang, "outcome." + body.outcome)


def working(lang: Lang, body: Result) -> list[str]:
    """The dice, and how the target or the total was reached."""
    lines = []
    if body.throw and body.target is not None:
        margin = signed(body.margin) if body.margin else "0"
        lines.append(
            phrase(lang, "card.against", dice=thrown(lang, body.throw), target=body.target, margin=margin)
        )
    elif body.throw and (body.throw.faces or body.throw.physical or not body.throw.formula.isdigit()):
        lines.append(thrown(lang, body.throw))
    if body.modifiers:
        modifiers = listed(lang, body.modifiers)
        if body.target is not None:
            base = body.target - sum([each.value for each in body.modifiers])
            lines.append(phrase(lang, "card.target", base=base, modifiers=modifiers, target=body.target))
        elif body.total is not None:
            lines.append(phrase(lang, "card.total", modifiers=modifiers, total=body.total))
        else:
            lines.append(phrase(lang, "card.modifiers", modifiers=modifiers))
    return lines + [tell(lang, detail) for detail in body.details]


def rows(lang: Lang, texts: tuple[str, ...]) -> tuple[str, list[str]]:
    """A headline, and the lines that hold the rows if it can't."""
    shown = [text or phrase(lang, "card.blank_row") for text in texts]
    if len(shown) == 1 or sum(map(len, shown)) <= _HEADLINE_CHARS:
        return "; ".join(shown), []
    return phrase(lang, "card.rows", n=len(shown)), shown


def chain(lang: Lang, draws: tuple[Draw, ...]) -> list[str]:
    """Each draw that led to the rows. A lone draw is told by its dice."""
    if len(draws) == 1 and not draws[0].again:
        return []
    lines = []
    for draw in draws:
        again = f" ({phrase(lang, 'card.again')})" if draw.again else ""
        found = "; ".join(text if len(text) <= 60 else text[:59] + "…" for text in draw.rows)
        lines.append(f"{'↳ ' * draw.depth}{draw.table}: {thrown(lang, draw.throw)}{again} → {found}")
    return lines


def _contest(lang: Lang, body: Result) -> CardParts:
    names = [
        side.label or phrase(lang, f"result.{key}_side")
        for side, key in zip(body.sides, ("first", "second"), strict=True)
    ]
    lines = [
        ". ".join([f"{name}: {headline(lang, side)}", *working(lang, side)])
        for name, side in zip(names, body.sides, strict=True)
    ]
    labelled = all(side.label for side in body.sides)
    label = phrase(lang, "card.versus", first=names[0], second=names[1]) if labelled else body.label
    sides = [
        Numbers(
            each.throw.faces if each.throw else (),
            each.total,
            each.target,
            each.outcome,
            each.label or None,
            each.margin,
        )
        for each in body.sides
    ]
    dice = [die for side in body.sides for die in dice_of(side.throw)]
    fields = {
        "label": body.label or None,
        "faces": tuple(die.face for die in dice),
        "margin": body.margin,
        "outcome": body.outcome,
        "sides": sides,
    }
    return CardParts(title(lang, "contest", label), headline(lang, body), lines, "plain", dice, fields)


def rooms(lang: Lang, body: Rooms) -> CardParts:
    lines = [f"{door.label} — {headline(lang, door)}; {headline(lang, worth)}" for door, worth in body.rooms]
    return CardParts(title(lang, "rooms", ""), phrase(lang, "card.rooms", n=len(lines)), lines)


def shown_rows(lang: Lang, body: ShownRows) -> CardParts:
    head, lines = rows(lang, body.rows)
    fields = {"label": body.label or None, "rows": body.rows}
    parts = CardParts(title(lang, "table", body.label), head, lines, "plain", dice_of(body.throw), fields)
    if body.throw:
        parts.lines.append(thrown(lang, body.throw))
        parts.fields |= {"faces": body.throw.faces, "total": body.throw.total}
    return parts


def outcome_only(lang: Lang, body: OutcomeOnly) -> CardParts:
    head, lines = rows(lang, body.rows) if body.rows else (headline(lang, body), [])
    fields = {
        "label": body.label or None,
        "outcome": body.outcome or None,
        "total": body.total,
        "injury": body.injury,
        "rows": body.rows or None,
    }
    name = phrase(lang, "card.wandering") if _is_wandering(body) else title(lang, body.kind, body.label)
    return CardParts(name, head, lines, _TONES.get(body.outcome, "plain"), [], fields)


def _is_wandering(body: OutcomeOnly) -> bool:
    """Any other appearance is revealed with neither rows nor a headline."""
    return body.kind == "appear" and bool(body.rows or body.headline)


def receipt(lang: Lang, body: Receipt) -> CardParts:
    lines = [phrase(lang, "card.answers.blind")]
    fields = {"label": body.label or None}
    return CardParts(title(lang, body.kind, body.label), phrase(lang, "card.receipt"), lines, fields=fields)


def mishap(lang: Lang, body: Mishap) -> CardParts:
    lines = [tell(lang, body.cause), phrase(lang, "card.mishap_hidden")]
    fields = {"label": body.label or None}
    return CardParts(
        title(lang, body.kind, body.label), phrase(lang, "card.mishap"), lines, "bad", fields=fields
    )


def notice(lang: Lang, body: Notice) -> CardParts:
    struck = body.message.args["kind"] if body.kind == "strike" else ""
    text = phrase(lang, f"card.struck_{struck}") if struck in ("time", "timer") else tell(lang, body.message)
    head, *lines = text.split("\n")
    return CardParts(title(lang, body.kind, body.label), head, lines, fields={"label": body.label or None})
