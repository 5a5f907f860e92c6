"""Reading a line: ``[public|private|blind|secret|to PLAYER] VERB ARGUMENTS [MODIFIERS] [= FACES]``."""

import re
from functools import lru_cache
from itertools import islice

from bridge.dice import notation
from bridge.language.lines import rolls, targets
from bridge.language.lines.commands import READERS, RUSSIAN_READERS
from bridge.language.lines.entries import who
from bridge.language.lines.text import DASH, SIGN, clean, is_word, mask, misused, take, unknown_verb, unmask
from bridge.language.lines.vocabulary import ALL, ROLL_VERBS, SPELLINGS, VISIBILITIES, take_verb
from bridge.model import limits
from bridge.model.commands import AskOdds, Line, Order, Who
from bridge.model.commands.areas import RollRooms, SetCondition
from bridge.model.commands.clock import Advance
from bridge.model.commands.entries import Reveal
from bridge.model.commands.requests import Answer, Ask
from bridge.model.errors import Refusal
from bridge.model.names import fold, nearest
from bridge.model.rolls import AnyRoll, Check, Roll, Visibility

_WHISPERED = (Roll, Reveal, RollRooms, AskOdds, Advance)
_CHOSEN = (*_WHISPERED, Ask, Answer, SetCondition)
_IN_SECRET = "secretly|in secret|в тайне|втайне"
_GM = "(?:the )?gm|ведущего|мастера"
_NARROW = f"private|blind|лично|вслепую|(?P<to_gm>(?:to|для) (?:{_GM}))"
_AFTER_NAME = re.compile(" (?:for an?|for|to(?: make(?: an?)?)?|сделать|бросить|кинуть)$", re.I)
_AGAINST = re.compile(rf"(?:3[dкдk]6? ?)?(?:{targets.VERSUS}|<=) ?(?=[0-9])", re.I)
_NAME_WORDS = 12  # of a name that is not in quotes
_LOWEST_ASKED = 9  # in a request, "Hearing-8" could well be a penalty to the player's own number


@lru_cache(maxsize=512)
def parse_line(text: str) -> Line:
    if len(text) > limits.LINE_CHARS:
        raise Refusal("limit.line", most=limits.LINE_CHARS)
    try:
        return _line(mask(take("/df|/дф", clean(text))[1]))
    except Refusal as refusal:
        args = refusal.message.args
        readable = {name: unmask(value) for name, value in args.items() if isinstance(value, str)}
        raise Refusal(refusal.message.key, **(args | readable)) from None


def _line(text: str) -> Line:
    visibility, text = _take_visibility(text)
    to: Who | None = None
    whispered, text = take("to|для", text)
    if whispered:
        player, text = _take_player(text)
        if visibility != "public" and is_word(_GM, player):
            visibility = visibility or "private"
        else:
            to = who(player, "to")
    verb, rest = _verb(text)
    order: Order
    if verb in ROLL_VERBS:
        order = rolls.read(verb, rest)
    elif verb == "odds":
        visibility, rest = _take_visibility(rest, visibility)
        order = AskOdds(_roll(rest, verb))
    elif verb == "ask":
        visibility, rest = _take_visibility(rest, visibility)
        player, rest = _take_player(take("у", rest)[1])
        visibility, rest = _take_visibility(rest, visibility)
        order = Ask(None if is_word(ALL, player) else who(player, verb), _asked_roll(rest))
    else:
        order = (READERS if text[0].isascii() else RUSSIAN_READERS)[verb](rest)
    if not (visibility or to) and isinstance(order, (Roll, Ask, SetCondition)):
        visibility = _late_visibility(verb, rest)
    _check_audience(verb, order, visibility, to)
    return Line(verb, order, visibility, to)


def _late_visibility(verb: str, text: str) -> Visibility | None:
    """A wish to hide a roll, typed in the wrong place, must not leave the roll public.

    "Secret" is taken at its word. The others are names too (Blind, Бой вслепую), so the user is asked.
    """
    words = f"(?P<secret>secret|тайно|{_IN_SECRET})|{_NARROW}"
    found = re.match(f"(?P<word>{words}) [0-9]", text, re.I) or re.search(
        rf"(?<![^ ])(?P<reason>{SIGN}[0-9]+ )?\(?(?P<word>{words})\)?(?= ?=[ 0-9,]*$| {SIGN}[0-9]|$)",
        text,
        re.I,
    )
    if not found or verb in ("table", "door", "valuables"):
        return None
    if is_word("blind|вслепую", found["word"]) and (
        verb in ("effect", "condition") or found.groupdict().get("reason")
    ):
        return None  # what the effect does, or why there is a penalty
    if found["secret"]:
        return "secret"
    private = "private" if found["word"].isascii() else "лично"
    raise Refusal("bad_line.late_visibility", word=private if found["to_gm"] else found["word"].lower())


def _check_audience(verb: str, order: Order, visibility: Visibility | None, to: Who | None) -> None:
    """Words about who will see a thing are never ignored: the user would count on them."""
    if to and visibility not in (None, "private"):
        raise Refusal("bad_line.two_visibilities")
    if isinstance(order, Reveal):
        fits = bool(to) or visibility in (None, "public")
    elif to:
        fits = isinstance(order, _WHISPERED)
    else:
        fits = visibility in (None, "secret") or isinstance(order, _CHOSEN)
    if not fits:
        raise misused(verb, "bad_line.visibility")


def _take_visibility(text: str, earlier: Visibility | None = None) -> tuple[Visibility | None, str]:
    first, _, rest = re.sub(f"(?i)^(?:{_IN_SECRET})(?= )", "secret", text).partition(" ")
    visibility = VISIBILITIES.get(first.lower().rstrip(",:"))
    if visibility and earlier:
        raise Refusal("bad_line.two_visibilities")
    return (visibility, rest) if visibility else (earlier, text)


def _take_player(text: str) -> tuple[str, str]:
    """A name is one word, or runs on to the next word that can open a roll."""
    for space in islice(re.finditer(" ", text), _NAME_WORDS):
        rest = text[space.end() :]
        if _take_visibility(rest)[0] or take_verb(rest)[0] or notation.starts_with_dice(rest):
            return _AFTER_NAME.sub("", text[: space.start()]).rstrip(",:"), rest
    first, _, rest = text.partition(" ")
    return first, rest


def _verb(text: str) -> tuple[str, str]:
    verb, rest = take_verb(text)
    if verb == "dice" and take_verb(rest)[0] in ROLL_VERBS:
        return take_verb(rest)
    if verb in ("dice", "") and (against := _AGAINST.match(rest)):
        return "check", rest[against.end() :]
    if verb:
        return verb, rest
    if notation.starts_with_dice(text) or is_word(r"[dкдk](?:[^\w ].*)?", text):
        return "dice", text
    first = text.partition(" ")[0]
    if not first:
        raise Refusal("bad_line.empty")
    if is_word("to|для", first) or fold(first) in VISIBILITIES:
        raise Refusal("bad_line.two_visibilities")
    near = nearest(first, [*SPELLINGS, *VISIBILITIES], cutoff=0.7) if len(first) > 2 else ()
    raise unknown_verb(first, near)


def _asked_roll(text: str) -> AnyRoll:
    roll = _roll(text, "ask")
    low = isinstance(roll, Check) and roll.target is not None and roll.target < _LOWEST_ASKED
    if low and (dashed := re.search(rf"(?<![^ ])\S*[^ 0-9]{DASH}([0-9])(?![^ ])", text)):
        raise Refusal("bad_line.dashed", text=dashed[0][-60:], number=dashed[1])
    return roll


def _roll(text: str, outer: str) -> AnyRoll:
    verb, rest = _verb(text) if text else ("", "")
    if verb not in ROLL_VERBS:
        raise misused(outer, "bad_line.roll")
    return rolls.read(verb, rest)
