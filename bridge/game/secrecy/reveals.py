"""What a reveal may show."""

from bridge.game.secrecy.results import outcome_of
from bridge.model.errors import Message, Refusal
from bridge.model.moves import Move
from bridge.model.records import AnyBody, Record, Remark
from bridge.model.results import OutcomeOnly, Result, Rooms


def ways_to_reveal(record: Record) -> tuple[str, ...]:
    body = record.body
    if record.visibility == "public" or record.struck or not isinstance(body, (Result, Rooms, Move, Remark)):
        return ()
    if isinstance(body, Move):
        if any(check.monsters for check in body.checks):
            return ("monsters", "outcome")
        return ("outcome",) if body.checks else ()
    if body.kind == "appear":
        return ("outcome",)
    return ("full",) if body.kind in ("table", "rooms", "note") else ("full", "outcome")


def revealed(record: Record, *, outcome_alone: bool) -> AnyBody:
    """The body of the entry that shows a hidden one. Appearances never give up their numbers."""
    body = record.body
    if isinstance(body, Move):
        outcome = "present" if any(check.outcome == "present" for check in body.checks) else "absent"
        return OutcomeOnly("appear", outcome=outcome, headline=Message(f"result.wandering_{outcome}"))
    if not isinstance(body, Result):
        return body
    if body.kind == "table":
        return OutcomeOnly("table", rows=body.rows)
    if body.kind != "appear" and not outcome_alone:
        return body
    return outcome_of(body)


def revealed_monsters(record: Record) -> AnyBody:
    """The final rows that wandering checks drew. The GM must ask for them by name."""
    checks = record.body.checks if isinstance(record.body, Move) else ()
    rows = tuple(row for check in checks if check.monsters for row in check.monsters.rows)
    if not rows:
        raise Refusal("conflict.no_monsters")
    return OutcomeOnly("appear", outcome="present", rows=rows)
