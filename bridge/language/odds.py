"""The answer to ``odds``."""

from bridge.language.cards.parts import listed, title
from bridge.language.cards.results import headline, rows
from bridge.language.lines.labels import stray_in
from bridge.language.lines.sides import RESISTED_BY
from bridge.language.phrases import decimal, percent, phrase, tell
from bridge.model.errors import Lang, Message
from bridge.model.outgoing import Done
from bridge.model.outgoing.forms import Bar
from bridge.model.views.rolls import Odds

_LINES = 40  # of bars in the text; the frame has them all


def odds(lang: Lang, request: str, found: Odds) -> Done:
    bars = [
        Bar(key, tell(lang, label) if isinstance(label, Message) else label, chance)
        for key, label, chance in found.bars
    ]
    head, details = _headline(lang, found), list[str]()
    if found.settled:
        answer = rows(lang, found.settled.rows)[0] if found.settled.rows else headline(lang, found.settled)
        head = phrase(lang, "odds.settled", answer=answer)
    if found.each is not None:
        details.append(phrase(lang, "odds.each", chance=percent(lang, found.each)))
    if found.modifiers:
        details.append(phrase(lang, "card.modifiers", modifiers=listed(lang, found.modifiers)))
    # A form quotes its label, so nothing there is refused, or counts.
    resisted = found.kind == "check" and RESISTED_BY.search(found.label)
    if (
        stray := found.label[resisted.start() :].strip(", ")
        if resisted
        else stray_in(found.label, found.kind)
    ):
        details.append(phrase(lang, "odds.only_a_name", text=stray))
    lines = [f"{title(lang, found.kind, found.label)} — {head}", *details]
    lines += [f"{bar.label}: {percent(lang, bar.chance)}" for bar in bars[:_LINES]]
    if len(bars) > _LINES:
        lines.append(phrase(lang, "report.more", n=len(bars) - _LINES))
    return Done(
        request,
        [],
        text="\n".join(lines),
        headline=head,
        lines=details,
        chance=found.chance,
        mean=found.mean,
        bars=bars,
        settled=bool(found.settled),
    )


def _headline(lang: Lang, found: Odds) -> str:
    if found.mean is not None:
        mean = decimal(lang, f"{found.mean:.2f}".rstrip("0").rstrip("."))
        return phrase(lang, "odds.injury" if found.injury else "odds.mean", mean=mean)
    if found.chance is None:
        return phrase(lang, "odds.chances")
    chance = percent(lang, found.chance)
    if found.members:
        key = {"contest": "odds.any_wins", "resist": "odds.any_affected"}.get(found.kind, "odds.any")
        return phrase(lang, key, chance=chance)
    if found.target is not None:
        return phrase(lang, "odds.target", chance=chance, target=found.target)
    return phrase(lang, "odds.affected" if found.kind == "resist" else "odds.win", chance=chance)
