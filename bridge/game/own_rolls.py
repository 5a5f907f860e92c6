"""The rolls that a seat makes without being asked, and their odds."""

import re

from msgspec.structs import replace

from bridge.game import asking, entries, memory, rollers, rolling, seats, secrecy, tables
from bridge.game.play import Handlers, Play
from bridge.game.rolling import Roller
from bridge.game.secrecy.permissions import permit_outcome
from bridge.model import limits
from bridge.model.commands import AskOdds, Who
from bridge.model.commands.areas import RollRooms
from bridge.model.errors import Refusal, message
from bridge.model.quoting import quote
from bridge.model.records import GM
from bridge.model.results import Result, Rooms
from bridge.model.rolls import KINDS, AnyRoll, Control, Dice, Door, Roll, Shout, TableRoll, Valuables
from bridge.rules import kinds
from bridge.rules import odds as roll_odds


def own_roll(play: Play, roll: AnyRoll) -> None:
    if play.seat == GM and isinstance(roll, Control) and _asks_the_owners(play, roll):
        return
    roll = rolling.as_meant(play, roll)
    roller, told = _roller(play, secrecy.subject(roll))
    if play.line.offered and None in roll.traits.takes and not isinstance(roll, TableRoll):
        roll = replace(roll, modifiers=roll.modifiers + play.line.offered)
        play.took_offer = True
    rolling.check_typed(play, roll)
    if (roller.shown == "public" and not play.line.visibility) or (play.line.outcome_alone and not told):
        _check_no_late_audience(play, roll)
    roller = replace(roller, again=_again(play, roll, roller.audience))
    if play.seat == GM or roller.shown != "blind":
        made = rolling.make(play, roll, roller)
        if play.line.outcome_alone:
            entries.show(play, made, outcome_alone=True, party=told)
        return
    # The player hears of any fault that they could have seen for themselves, and of no other.
    if isinstance(roll, TableRoll):
        roll = replace(roll, label=tables.find(play, play.seat, roll.label).name)
    else:
        roll_odds.check_lineup(rolling.line_up(play, roll, roller, play.seat)[0], play.settings)
    rolling.make_quietly(play, roll, roller)


def _asks_the_owners(play: Play, roll: Control) -> bool:
    """A GM doesn't roll a player's self-control: if any of those named has an owner, this asks instead."""
    roll = rollers.with_names(play, GM, roll)
    named = rollers.characters(play, GM, roll.who) if roll.who else []
    seated = {each.id for each in seats.seated(play.state)}
    if not any(each.owner in seated for each in named):
        return False
    unasked = play.line.outcome_alone or play.line.to or play.line.visibility == "secret"
    if unasked or roll.who in ("best", "worst"):
        raise Refusal("not_allowed.players_control")
    if away := next((each for each in named if each.away), None):
        raise Refusal("conflict.away", name=away.name)
    # Unlike ``ask``, the line didn't say that everyone should see the answers.
    asking.ask_characters(
        play, replace(roll, who=()), [each.id for each in named], play.line.visibility or "private"
    )
    return True


def _roller(play: Play, subject: str) -> tuple[Roller, dict[str, str]]:
    """Who sees the roll, and the player who is whispered to, if any."""
    line = play.line
    shown = secrecy.visibility(play.seat, subject, line)
    if line.outcome_alone:
        permit_outcome(play.seat, subject)
    told = play.party([seats.find(play, line.to).id]) if line.to else {}
    # A name may pass to another seat, so the GM's whisper is repeated by id. A player knows no ids.
    words = [f"to {quote('@' + seat if play.seat == GM else name)}" for seat, name in told.items()]
    audience = " ".join([*words, "outcome"] if line.outcome_alone else words or [shown])
    party = {} if shown == "public" or line.outcome_alone else play.party([play.seat, *told])
    return Roller(play.seat, shown, party, audience=audience), told


def _again(play: Play, roll: AnyRoll, audience: str) -> str:
    """The seat's own words, with their audience spelt out. It has nothing that they didn't type."""
    if not play.line.text or (memory.keeps(roll) and roll.label):
        return ""
    offered = [
        f"{each.value:+} {quote(each.reason)}".strip() for each in play.line.offered if play.took_offer
    ]
    # Straight after dice, a modifier would be read as part of the formula.
    gap = ['""'] if offered and isinstance(roll, (Dice, Shout)) else []
    line = " ".join([audience, play.line.text, *gap, *offered])
    fits = len(line) <= limits.LINE_CHARS and not (offered and hasattr(roll, "against"))
    return line if fits else ""


def _check_no_late_audience(play: Play, roll: Roll) -> None:
    """``3d to Anna`` may be meant as a whisper. Damage and effects are done to someone, so those are not."""
    if play.line.doubt:
        raise Refusal("bad_line.late_visibility", word=play.line.doubt)
    last = roll.modifiers[-1].reason if roll.modifiers else roll.label
    found = re.search("(?i)(?:^| )(?:to|для) (.+)", last)
    if not found or roll.kind in ("damage", "effect"):
        return
    if seats.named(seats.seated(play.state), Who(found[1])):
        raise Refusal("bad_line.late_whisper", name=found[1])


def rooms(play: Play, command: RollRooms) -> None:
    if command.count > limits.ROOMS:
        raise Refusal("limit.rooms", most=limits.ROOMS)
    roller, entry = _roller(play, "door")[0], play.context.new_id()

    def answer(roll: Door | Valuables) -> memory.Answer:
        def roll_now() -> Result:
            return kinds.resolve(roll, play.context.source, play.settings)

        return memory.answer(play, roll, entry, roll_now, roller.shown, roller.asked)

    names = [f"{command.prefix} {number}" for number in range(1, command.count + 1)]
    doors = [answer(Door(label=name)) for name in names]
    valuables = [answer(Valuables(label=name)) for name in names]
    known = tuple(dict.fromkeys(each.result.label for each in doors + valuables if each.recalls))
    notes = (message("note.remembered_rooms", names=known),) if known else ()
    pairs = tuple((door.result, worth.result) for door, worth in zip(doors, valuables, strict=True))
    rolling.record(play, Rooms("rooms", pairs), roller, entry, notes)


def odds(play: Play, command: AskOdds) -> None:
    roll = replace(rolling.as_meant(play, command.roll), entered=())
    rolling.check_typed(play, roll)
    if isinstance(roll, TableRoll):
        found = tables.odds(play, roll)
    else:
        roller = Roller(play.seat, secrecy.visibility(play.seat, "dice", play.line), {})
        found = roll_odds.lineup_odds(rolling.line_up(play, roll, roller, play.seat)[0], play.settings)
    if (
        play.seat == GM
        and memory.keeps(roll)
        and (kept := memory.kept(play.state, replace(roll, label=found.label)))
    ):
        found = replace(found, settled=kept.result)
    play.reply = found


HANDLERS: Handlers = {**dict.fromkeys(KINDS.values(), own_roll), RollRooms: rooms, AskOdds: odds}
