"""Revealing, hiding again and striking. Each makes a new entry, so the journal keeps what happened."""

from msgspec.structs import replace

from bridge.game import amending, memory, seats, secrecy, tables, timers
from bridge.game.play import Handlers, Play
from bridge.model.commands.entries import Hide, Reveal, Strike
from bridge.model.errors import Refusal, message
from bridge.model.moves import Move
from bridge.model.records import AnyBody, Notice, Record, Showing
from bridge.model.results import Result


def reveal(play: Play, command: Reveal) -> None:
    record = _find(play, command.entry)
    ways = secrecy.ways_to_reveal(record)
    if not ways:
        raise Refusal(
            "conflict.already_public" if record.visibility == "public" else "conflict.not_revealable"
        )
    party = play.party([seats.find(play, play.line.to).id]) if play.line.to else {}
    if command.monsters:
        way, body = "monsters", secrecy.revealed_monsters(record)
    else:
        way = "outcome" if command.outcome_alone or "full" not in ways else "full"
        body = secrecy.revealed(record, outcome_alone=command.outcome_alone)
    if record.original and way == "full":
        way = record.way or way
    copy = _copy(play, record, body, party, way)
    if command.preview:
        play.reply = secrecy.view(play.records.pop(), next(iter(party), secrecy.ANY_PLAYER))
        return
    earlier = _copies(play, copy.original)
    if any((each.body, each.party) == (body, party) for each in earlier):
        raise Refusal("conflict.already_revealed")
    timers.widen(play, copy.original, copy.visibility, party)
    _note_showings(play, copy.original, [*earlier, copy])


def show(play: Play, record: Record, *, outcome_alone: bool, party: dict[str, str]) -> None:
    """Reveal a roll that this same command has made, to these players or else to all."""
    body = secrecy.revealed(record, outcome_alone=outcome_alone)
    copy = _copy(play, record, body, party, "outcome" if outcome_alone else "full")
    timers.widen(play, record.id, copy.visibility, party)
    _note_showings(play, record.id, [copy])


def _copy(play: Play, record: Record, body: AnyBody, party: dict[str, str], way: str) -> Record:
    return play.record(
        body,
        "private" if party else "public",
        by=record.by,
        name=record.name,
        speaker=record.speaker,
        party=party,
        by_proxy=record.by_proxy,
        original=record.original or record.id,
        way=way,
    )


def hide(play: Play, command: Hide) -> None:
    """Withdraw a reveal. The roll stands, and its timer is left to those who still see its total."""
    record = _find(play, command.entry)
    original = _find(play, record.original) if record.original else record
    copies = _copies(play, original.id)
    withdrawn = [record] if record.original else copies
    if not withdrawn:
        raise Refusal("conflict.not_revealed")
    for copy in withdrawn:
        notice = Notice("hide", message("notice.hidden"))
        play.record(notice, copy.visibility, party=copy.party, strikes=(copy.id,))
        amending.amend(play, replace(copy, withdrawn=True, struck=True))
    left = [copy for copy in copies if copy not in withdrawn]
    timers.show(play, original.id, original.visibility, original.party)
    for copy in left:
        timers.widen(play, original.id, copy.visibility, copy.party)
    _note_showings(play, original.id, left)


def _note_showings(play: Play, entry: str, copies: list[Record]) -> None:
    if original := amending.latest(play, entry):
        shown = tuple(Showing(copy.way or "full", tuple(copy.party.values())) for copy in copies)
        amending.amend(play, replace(original, shown=shown))


def strike(play: Play, command: Strike) -> None:
    """Void one roll, whichever of its cards is named: the first, a revealed copy, or a remembered answer."""
    record = _find(play, command.entry)
    if isinstance(record.body, Notice):
        raise Refusal("conflict.not_a_roll")
    past = play.context.past
    record = past.find(record.original) or record
    first = past.find(record.recalls) or record
    if first.body.kind == record.body.kind or not isinstance(record.body, Result):
        void(play, first, checks_alone=isinstance(first.body, Move))
        return
    # One door of a card of many rooms takes no other with it.
    for each in past.copies(first.id):
        if each.recalls and isinstance(each.body, Result) and memory.same(each.body, record.body):
            void(play, each)
    memory.void(play, first.id, record.body)


def void(play: Play, record: Record, *, checks_alone: bool = False) -> None:
    """Void an entry and all that repeats it, each for those who saw it, and undo what it left behind."""
    repeats = play.context.past.copies(record.id)
    for each in (record, *(copy for copy in repeats if not copy.recalls)):
        if not each.struck:
            kind = "checks" if checks_alone and each is record else each.body.kind
            key = "notice.struck_checks" if kind == "checks" else "notice.struck"
            notice = Notice("strike", message(key, kind=kind), secrecy.shared_label(each))
            shown = "private" if each.visibility == "blind" else each.visibility
            play.record(notice, shown, party=each.party, strikes=(each.id,))
    play.change(requests=tuple(request for request in play.state.requests if request.id != record.id))
    timers.void(play, record.id)
    memory.void(play, record.id)
    tables.put_back(play, record.id)
    for each in repeats:
        if each.recalls:
            void(play, each)


def _copies(play: Play, entry: str) -> list[Record]:
    """The revealed copies that stand."""
    return [each for each in play.context.past.copies(entry) if each.original and not each.struck]


def _find(play: Play, entry: str) -> Record:
    record = play.context.past.find(entry)
    if record is None:
        raise Refusal("not_found.entry")
    if record.struck:
        raise Refusal("conflict.withdrawn" if record.withdrawn else "conflict.already_struck")
    return record


HANDLERS: Handlers = {Reveal: reveal, Hide: hide, Strike: strike}
