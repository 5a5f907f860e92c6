"""Making a roll in the game: its audience, its conditions, and what follows from it."""

import re

from msgspec import Struct
from msgspec.structs import replace

from bridge.game import conditions, memory, seats, secrecy, tables, timers
from bridge.game.play import Handlers, Play
from bridge.model import limits
from bridge.model.commands import AskOdds, Who
from bridge.model.commands.areas import RollRooms
from bridge.model.errors import Message, Refusal, message
from bridge.model.records import GM
from bridge.model.results import Mishap, Result, Rooms
from bridge.model.rolls import AnyRoll, Door, Roll, TableRoll, Valuables, Visibility
from bridge.rules import borrowing, kinds
from bridge.rules import odds as roll_odds
from bridge.rules import table as table_rules


class Roller(Struct, frozen=True):
    """Whose roll it is, and who sees it."""

    seat: str
    shown: Visibility
    party: dict[str, str]
    asked: bool = False


def own_roll(play: Play, roll: AnyRoll) -> None:
    roller = _roller(play, secrecy.subject(roll))
    if play.line.offered and None in borrowing.TAKES[roll.kind] and not isinstance(roll, TableRoll):
        roll = replace(roll, modifiers=roll.modifiers + play.line.offered)
        play.took_offer = True
    check_typed(play, roll)
    if roller.shown == "public" and not play.line.visibility:
        _check_no_late_whisper(play, roll)
    if play.seat == GM or roller.shown != "blind":
        make(play, roll, roller)
        return
    # The player hears of any fault that they could have seen for themselves, and of no other.
    if isinstance(roll, TableRoll):
        roll = replace(roll, label=tables.find(play, play.seat, roll.label).name)
    else:
        roll_odds.check_rules(_as_known(play, roll, "blind"), play.settings)
    make_quietly(play, roll, roller)


def _check_no_late_whisper(play: Play, roll: Roll) -> None:
    """``3d to Anna`` may be meant as a whisper. Damage and effects are done to someone, so those are not."""
    last = roll.modifiers[-1].reason if roll.modifiers else roll.label
    found = re.search("(?i)(?:^| )(?:to|для) (.+)", last)
    if not found or roll.kind in ("damage", "effect"):
        return
    if seats.named(seats.seated(play.state), Who(found[1])):
        raise Refusal("bad_line.late_whisper", name=found[1])


def check_typed(play: Play, roll: Roll) -> None:
    borrowing.check_modifiers(roll)
    conditions.check_without(play, roll)
    check_entered(play, roll.entered)


def check_entered(play: Play, entered: tuple[int, ...]) -> None:
    if entered and play.seat != GM and not play.settings.players_enter_dice:
        raise Refusal("not_allowed.entered")


def make(play: Play, roll: AnyRoll, roller: Roller) -> None:
    entry = play.context.new_id()
    notes: tuple[Message, ...] = ()
    typed_by = GM if roller.asked else roller.seat
    if play.state.conditions:
        roll, notes = conditions.join(roll, list(play.state.conditions), roller.shown, typed_by)
    if isinstance(roll, TableRoll):
        result = tables.roll(play, typed_by, roll, entry)
    elif isinstance(roll, (Door, Valuables)):
        result, known = memory.recall_or_roll(play, roll, entry)
        notes += (message("note.remembered", name=result.label),) * known
    else:
        result = kinds.resolve(roll, play.context.source, play.settings)
    if result.seconds:
        timers.start(play, entry, result, roller.seat, roller.shown, roller.party)
    record(play, result, roller, entry, notes)


def make_quietly(play: Play, roll: AnyRoll, roller: Roller) -> None:
    """Make a roll whose refusal, if it has one, is for the GM. The player gets a receipt either way."""
    before = play.state
    try:
        make(play, roll, roller)
    except Refusal as refusal:
        play.state = before
        blind = replace(roller, shown="blind", party=play.party([roller.seat]))
        record(play, Mishap(roll.kind, roll.label, refusal.message), blind)


def record(
    play: Play,
    body: Result | Rooms | Mishap,
    roller: Roller,
    entry: str = "",
    notes: tuple[Message, ...] = (),
) -> None:
    by_proxy = roller.seat != play.seat
    play.record(
        body,
        roller.shown,
        id=entry,
        by=roller.seat,
        speaker="" if by_proxy else play.line.speaker,
        party=roller.party,
        asked=roller.asked,
        by_proxy=by_proxy,
        notes=notes,
    )


def rooms(play: Play, command: RollRooms) -> None:
    if command.count > limits.ROOMS:
        raise Refusal("limit.rooms", most=limits.ROOMS)
    roller, entry = _roller(play, "door"), play.context.new_id()
    names = [f"{command.prefix} {number}" for number in range(1, command.count + 1)]
    doors = [memory.recall_or_roll(play, Door(label=name), entry) for name in names]
    valuables = [memory.recall_or_roll(play, Valuables(label=name), entry) for name in names]
    known = tuple(dict.fromkeys(result.label for result, remembered in doors + valuables if remembered))
    notes = (message("note.remembered_rooms", names=known),) if known else ()
    pairs = tuple((door, worth) for (door, _), (worth, _) in zip(doors, valuables, strict=True))
    record(play, Rooms("rooms", pairs), roller, entry, notes)


def odds(play: Play, command: AskOdds) -> None:
    roll = replace(command.roll, entered=())
    check_typed(play, roll)
    if isinstance(roll, TableRoll):
        play.reply = table_rules.odds(roll, tables.find(play, play.seat, roll.label), play.tables)
    else:
        shown = secrecy.visibility(play.seat, "dice", play.line)
        play.reply = roll_odds.odds(_as_known(play, roll, shown), play.settings)


def _as_known(play: Play, roll: AnyRoll, shown: Visibility) -> AnyRoll:
    """The roll with only those conditions that its seat knows of."""
    return conditions.join(roll, secrecy.known_conditions(play.seat, play.state.conditions), shown)[0]


def _roller(play: Play, subject: str) -> Roller:
    shown = secrecy.visibility(play.seat, subject, play.line)
    if shown == "public":
        return Roller(play.seat, shown, {})
    whispered = [seats.find(play, play.line.to).id] if play.line.to else []
    return Roller(play.seat, shown, play.party([play.seat, *whispered]))


HANDLERS: Handlers = {RollRooms: rooms, AskOdds: odds}
