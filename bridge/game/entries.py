"""Revealing and striking entries. Each makes a new entry, so the journal keeps what happened."""

from bridge.game import memory, seats, secrecy, tables, timers
from bridge.game.play import Handlers, Play
from bridge.model.commands.entries import Reveal, Strike
from bridge.model.errors import Refusal, message
from bridge.model.records import Notice, Record
from bridge.model.rolls import Visibility


def reveal(play: Play, command: Reveal) -> None:
    record = _find(play, command.entry)
    if not secrecy.ways_to_reveal(record):
        raise Refusal(
            "conflict.already_public" if record.visibility == "public" else "conflict.not_revealable"
        )
    if command.monsters:
        body = secrecy.revealed_monsters(record)
    else:
        body = secrecy.revealed(record, outcome_alone=command.outcome_alone)
    party = play.party([seats.find(play, play.line.to).id]) if play.line.to else {}
    shown: Visibility = "private" if party else "public"
    copy = play.record(
        body,
        shown,
        by=record.by,
        name=record.name,
        speaker=record.speaker,
        party=party,
        by_proxy=record.by_proxy,
        original=record.original or record.id,
    )
    if command.preview:
        play.reply = secrecy.view(play.records.pop(), next(iter(party), secrecy.ANY_PLAYER))
        return
    earlier = play.context.past.copies(copy.original)
    if any((each.body, each.party) == (body, party) and not each.struck for each in earlier):
        raise Refusal("conflict.already_revealed")
    timers.widen(play, copy.original, shown, party)


def strike(play: Play, command: Strike) -> None:
    record = _find(play, command.entry)
    if isinstance(record.body, Notice):
        raise Refusal("conflict.not_a_roll")
    void(play, record)


def void(play: Play, record: Record) -> None:
    """Void an entry and its revealed copies, each for those who saw it, and undo what it left behind."""
    for each in (record, *play.context.past.copies(record.id)):
        if not each.struck:
            notice = Notice(
                "strike", message("notice.struck", kind=each.body.kind), secrecy.shared_label(each)
            )
            shown = "private" if each.visibility == "blind" else each.visibility
            play.record(notice, shown, party=each.party, strikes=(each.id,))
    play.change(requests=tuple(request for request in play.state.requests if request.id != record.id))
    timers.void(play, record.id)
    memory.void(play, record.id)
    tables.put_back(play, record.id)


def _find(play: Play, entry: str) -> Record:
    record = play.context.past.find(entry)
    if record is None:
        raise Refusal("not_found.entry")
    if record.struck:
        raise Refusal("conflict.already_struck")
    return record


HANDLERS: Handlers = {Reveal: reveal, Strike: strike}
