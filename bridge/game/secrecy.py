"""Who may roll, and who sees what. Every such decision is made here and nowhere else.

The test of this file: in two games that differ only in what is hidden from a player, that player
gets the same frames. So a hidden thing must get the very answer that a made-up one gets, and a view
with less in it is built by naming what goes in, never by taking out what should not.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec.structs import replace

from bridge.model.commands import Answer, AskOdds, Line, Order, Show
from bridge.model.errors import Message, Refusal
from bridge.model.records import GM, AnyBody, Asking, Mishap, Move, Notice, OutcomeOnly, Record, Result, Rooms
from bridge.model.rolls import AnyRoll, Effect, Modifier, Roll, TableRoll, Visibility
from bridge.model.state import Condition, Request, State, Timer
from bridge.model.views import Prompt, Receipt, ShownRows, View
from bridge.rules.table import CampaignTables
from bridge.tables.table import Table

EVERYONE = ""  # in an audience, in place of the players' ids
ANY_PLAYER = "*" * 101  # a seat that sees what is public, and no more. No real seat's id is this long
_WIDEST_FIRST: tuple[Visibility, ...] = ("public", "private", "blind")


class Policy(NamedTuple):
    player: Literal["may", "if_open", "if_asked", "never"]
    shown: bool  # the GM may show it as it is rolled


POLICIES = {
    "dice": Policy("may", True),
    "check": Policy("may", True),
    "defend": Policy("may", True),
    "contest": Policy("may", True),
    "damage": Policy("may", True),
    "shout": Policy("may", True),
    "control": Policy("may", True),
    "effect": Policy("may", True),
    "reaction": Policy("if_asked", True),
    "door": Policy("if_asked", True),
    "valuables": Policy("if_asked", True),
    "table": Policy("if_open", True),
    "trap": Policy("never", False),  # the effect of a trap or a curse
    "appear": Policy("never", False),
    "time": Policy("never", False),  # wandering checks
}
PLAYER_TOPICS = ("help", "status", "tables", "log")
PLAYER_VERBS = ("answer", "decline", "odds", "search", *PLAYER_TOPICS)


# Who may do what


def subject(roll: Roll) -> str:
    """The row of POLICIES that a roll falls under."""
    return "trap" if isinstance(roll, Effect) and roll.source in ("trap", "curse") else roll.kind


def may_use(seat: str, verb: str) -> bool:
    """Whether help, completions and forms should offer this verb to the seat."""
    policy = POLICIES.get(verb)
    return seat == GM or (policy.player in ("may", "if_open") if policy else verb in PLAYER_VERBS)


def permit(seat: str, order: Order) -> None:
    """Refuse what a seat may not do. This looks at nothing that is hidden, so it tells nothing."""
    if seat == GM:
        return
    roll = order.roll if isinstance(order, AskOdds) else order
    if isinstance(roll, TableRoll) and roll.modifiers:
        raise Refusal("not_allowed.table_modifier")
    if isinstance(order, Roll):
        rule = POLICIES[subject(order)].player
        if rule == "never":
            raise Refusal(f"not_allowed.{subject(order)}")
        if rule == "if_asked":
            raise Refusal("not_allowed.unasked", kind=order.kind)
    elif isinstance(order, Answer):
        if order.absent:
            raise Refusal("not_allowed.gm_only")
    elif not isinstance(order, AskOdds) and not (isinstance(order, Show) and order.topic in PLAYER_TOPICS):
        raise Refusal("not_allowed.gm_only")


def permit_upload(seat: str) -> None:
    if seat != GM:
        raise Refusal("not_allowed.gm_only")


def visibility(seat: str, of: str, line: Line) -> Visibility:
    """A GM's roll is secret, and a player's public, unless they say otherwise."""
    wanted = "private" if line.to else line.visibility
    if seat != GM:
        wanted = wanted or line.usual or "public"
        return "blind" if wanted == "secret" else wanted
    if not POLICIES[of].shown and (line.to or wanted == "public"):
        raise Refusal(f"not_allowed.show_{of}")
    return wanted or "secret"


def visibilities(seat: str, of: str) -> tuple[Visibility, ...]:
    """Those that a form should offer, the usual one first."""
    if seat != GM:
        return _WIDEST_FIRST
    return ("secret", "public") if POLICIES[of].shown else ("secret",)


def asked_visibility(roll: Roll, wanted: Visibility | None) -> Visibility:
    """Who will see the answers to a request."""
    if POLICIES[subject(roll)].player == "never":
        raise Refusal(f"not_allowed.{subject(roll)}")
    return "blind" if wanted == "secret" else wanted or "public"


def answer_visibility(seat: str, request: Request, line: Line) -> Visibility:
    """An answer may be seen by fewer than the GM chose, and never by more."""
    wanted = line.visibility or (line.usual if seat != GM else None) or "public"
    return max(request.answers, "blind" if wanted == "secret" else wanted, key=_WIDEST_FIRST.index)


def hides_refusal(roll: Roll, shown: Visibility) -> bool:
    """Whether the reason that an answer can't be rolled must go to the GM instead of the player."""
    return shown == "blind" or isinstance(roll, TableRoll)


# What of the present a seat may know of


def condition_is_secret(modifier: Modifier, wanted: Visibility | None) -> bool:
    on_cards = modifier.kind in ("will", "success")
    if wanted == "public" and not on_cards:
        raise Refusal("not_allowed.show_condition")
    return not on_cards or wanted not in (None, "public")


def known_conditions(seat: str, conditions: Iterable[Condition]) -> list[Condition]:
    return [condition for condition in conditions if seat == GM or not condition.modifier.secret]


def may_join(condition: Condition, shown: Visibility) -> bool:
    return not condition.modifier.secret or shown in ("blind", "secret")


def sees_timer(seat: str, timer: Timer) -> bool:
    """A timer shows to those who saw its total."""
    return (
        seat == GM or timer.visibility == "public" or (timer.visibility == "private" and seat in timer.party)
    )


def known_requests(seat: str, state: State) -> list[Request]:
    return [request for request in state.requests if seat == GM or seat in request.waiting]


def in_the_way_of_opening(table: Table, campaign: CampaignTables) -> tuple[list[Table], list[Table], bool]:
    """Of all it reaches: the closed tables, those that remember draws, and whether one is missing."""
    reached, missing = campaign.shelf.reach(table)
    closed = [each for each in reached if not campaign.marked_open(each)]
    return closed, [each for each in reached if not each.replacement], missing


def is_open(table: Table, campaign: CampaignTables) -> bool:
    return campaign.marked_open(table) and not any(in_the_way_of_opening(table, campaign))


def known_tables(seat: str, campaign: CampaignTables) -> list[Table]:
    return [table for table in campaign.shelf.tables if seat == GM or is_open(table, campaign)]


def known_problems(seat: str, problems: tuple[Message, ...]) -> tuple[Message, ...] | None:
    """What is wrong with table files, which names and quotes them."""
    return problems if seat == GM else None


def prompt(seat: str, roll: AnyRoll, answers: Visibility) -> Prompt:
    if seat != GM and isinstance(roll, TableRoll):
        return Prompt("request", roll.kind, "", answers, roll.needs_number)
    if seat != GM and answers == "blind":
        return Prompt("request", roll.kind, roll.label, answers, roll.needs_number)
    # The conditions that it goes without may be secret ones.
    return Prompt("request", roll.kind, roll.label, answers, roll.needs_number, replace(roll, without=()))


# Who sees an entry, and how much of it


def audience(record: Record) -> tuple[str, ...]:
    """The players who get some view of a record. The journal keeps this as an index."""
    if record.visibility == "secret" or (record.body.kind in ("appear", "time") and not record.original):
        return ()
    return (EVERYONE,) if record.visibility == "public" else tuple(record.party)


def hears(record: Record, seat: str) -> bool:
    """Whether a seat gets any view of a record."""
    return seat == GM or EVERYONE in (readers := audience(record)) or seat in readers


def viewpoint(record: Record, seat: str) -> str:
    """A seat with the same view of a record as this one, so that a full table costs one view."""
    return ANY_PLAYER if seat != GM and record.visibility == "public" and not record.party else seat


def view(record: Record, seat: str) -> View | None:
    """What a seat sees of a record. Live delivery, replay, search and export all come through here."""
    body: AnyBody | Receipt | ShownRows | Prompt = record.body
    party = tuple(record.party.values())
    if seat != GM:
        if not hears(record, seat):
            return None
        body = _players_part(record, seat)
        if record.body.kind in ("request", "cancel", "strike", "timer") and party:
            party = (record.party[seat],)  # who else was asked, or shown it, is not their business
    return View(
        record.id,
        record.time,
        None if record.by == GM else record.name,
        record.speaker,
        record.visibility,
        body,
        party,
        record.by_proxy,
        bool(record.original),
        record.strikes,
        record.struck,
        seat == GM,
        record.notes if seat == GM else (),
        ways_to_reveal(record) if seat == GM else (),
    )


def _players_part(record: Record, seat: str) -> AnyBody | Receipt | ShownRows | Prompt:
    body = record.body
    if isinstance(body, Asking):
        return prompt(seat, body.roll, body.answers)
    if isinstance(body, (Notice, OutcomeOnly)):
        return body
    if isinstance(body, Move):
        raise AssertionError("wandering checks have no audience")
    if isinstance(body, Rooms):
        return Rooms("rooms", tuple((door, _unmarked(valuables)) for door, valuables in body.rooms))
    named = body.kind != "table" or (record.by != GM and not record.asked)
    if isinstance(body, Mishap) or record.visibility == "blind":
        return Receipt(body.kind, body.label if named else "")
    if body.kind == "table":
        return (
            ShownRows("table", body.rows, body.label, body.throw) if named else ShownRows("table", body.rows)
        )
    return _unmarked(body)


def _unmarked(result: Result) -> Result:
    """The result, with only the size of any modifier whose reason is secret."""
    if not result.sides and not any(modifier.secret for modifier in result.modifiers):
        return result
    modifiers = tuple(Modifier(each.value) if each.secret else each for each in result.modifiers)
    return replace(result, modifiers=modifiers, sides=tuple(map(_unmarked, result.sides)))


def recalled(result: Result, label: str) -> Result:
    """A remembered result as it may be shown again: its words were typed for an earlier audience."""
    modifiers = tuple(replace(each, secret=True) for each in result.modifiers)
    return replace(result, label=label, modifiers=modifiers)


def shared_label(record: Record) -> str:
    """What a record was for, if all who saw it know that. A table's name may be hidden from them."""
    body = record.body
    labelled = (Result, Mishap, Notice, OutcomeOnly)  # a mishap must pass for the roll that it never was
    return body.label if isinstance(body, labelled) and body.kind != "table" else ""


def ways_to_reveal(record: Record) -> tuple[str, ...]:
    body = record.body
    if record.visibility == "public" or record.struck or not isinstance(body, (Result, Rooms, Move)):
        return ()
    if isinstance(body, Move):
        if any(check.monsters for check in body.checks):
            return ("monsters", "outcome")
        return ("outcome",) if body.checks else ()
    if body.kind == "appear":
        return ("outcome",)
    return ("full",) if body.kind in ("table", "rooms") else ("full", "outcome")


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
    if body.outcome:
        return OutcomeOnly(body.kind, body.label, body.outcome, body.headline if body.sides else None)
    return OutcomeOnly(body.kind, body.label, headline=body.headline, total=body.total, injury=body.injury)


def revealed_monsters(record: Record) -> AnyBody:
    """The final rows that wandering checks drew. The GM must ask for them by name."""
    checks = record.body.checks if isinstance(record.body, Move) else ()
    rows = tuple(row for check in checks if check.monsters for row in check.monsters.rows)
    if not rows:
        raise Refusal("conflict.no_monsters")
    return OutcomeOnly("appear", outcome="present", rows=rows)
