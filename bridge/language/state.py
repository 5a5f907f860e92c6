"""A seat's view of the present, as the ``state`` and ``tables`` frames."""

from collections.abc import Sequence

from bridge.language import phrases
from bridge.language.cards import requests, results
from bridge.language.cards.parts import listed, title
from bridge.language.lines.text import quote
from bridge.language.phrases import phrase, tell
from bridge.model import outgoing
from bridge.model.describe import describe_area, describe_condition
from bridge.model.errors import Lang, Message
from bridge.model.names import fold
from bridge.model.outgoing import Action
from bridge.model.records import Result
from bridge.model.state import Condition, Memory, TimeJump
from bridge.model.views import (
    AnyTableView,
    AreaView,
    BehindScreen,
    Present,
    RequestView,
    TableView,
    TimerView,
)


def state(present: Present, lang: Lang, *, shared: bool = False) -> outgoing.StateFrame:
    gm = present.gm is not None
    return outgoing.StateFrame(
        present.now,
        phrases.clock(lang, present.now),
        [_timer(lang, timer, present.now, gm) for timer in present.timers],
        [_condition(lang, condition, gm) for condition in present.conditions],
        [_request(lang, request, gm) for request in present.requests],
        _behind_screen(lang, present.gm, shared) if present.gm else None,
        present.physical_dice,
    )


def tables(views: Sequence[AnyTableView], problems: Sequence[Message] | None, lang: Lang) -> outgoing.Tables:
    told = None if problems is None else [tell(lang, problem) for problem in problems]
    return outgoing.Tables([_table(lang, view) for view in views], told)


def _table(lang: Lang, view: AnyTableView) -> outgoing.TableItem:
    dice = phrases.dice(lang, view.dice)
    if not isinstance(view, TableView):
        return outgoing.TableItem(view.name, dice)
    warnings = [tell(lang, warning) for warning in view.warnings]
    return outgoing.TableItem(
        view.name, dice, view.file, view.rows, view.better, view.open, view.replacement, view.drawn, warnings
    )


def _action(lang: Lang, key: str, line: str) -> Action:
    return Action(phrase(lang, f"action.{key}"), line)


def _timer(lang: Lang, timer: TimerView, now: int, gm: bool) -> outgoing.TimerItem:
    left = timer.ends - now
    text = phrase(lang, "state.timer", label=timer.label or phrase(lang, "kind.effect"), left=left)
    actions = [_action(lang, "end", f"end {timer.id}")] if gm else []
    return outgoing.TimerItem(text, actions, timer.id, timer.label, timer.ends, left, timer.visibility)


def _condition(lang: Lang, condition: Condition, gm: bool) -> outgoing.ConditionItem:
    modifier = condition.modifier
    line = f"condition clear {modifier.kind} {quote(modifier.reason)}".strip()
    actions = [_action(lang, "clear", line)] if gm else []
    text = tell(lang, describe_condition(condition))
    return outgoing.ConditionItem(
        text, actions, modifier.reason, modifier.kind or "", modifier.value, modifier.secret
    )


def _request(lang: Lang, request: RequestView, gm: bool) -> outgoing.RequestItem:
    prompt = request.prompt

    def answers(suffix: str) -> list[Action]:
        refusal = "give_in" if prompt.asked == "control" else "decline"
        return [
            _action(lang, "roll", f"answer {request.id}{suffix}"),
            _action(lang, refusal, f"decline {request.id}{suffix}"),
        ]

    told = requests.prompt(lang, prompt)
    terms = " · ".join(told.lines)
    item = outgoing.RequestItem(
        f"{told.headline} · {terms}",
        answers(""),
        request.id,
        prompt.asked,
        prompt.label,
        prompt.needs_number,
        told.headline,
        terms,
    )
    if gm:
        item.actions = [_action(lang, "cancel", f"cancel {request.id}")]
        item.answered = request.answered
        item.waiting = [
            outgoing.Waiting(seat.id, seat.name, answers(f" for {quote('@' + seat.id)}"))
            for seat in request.waiting
        ]
    return item


def _behind_screen(lang: Lang, screen: BehindScreen, shared: bool) -> outgoing.GmState:
    settings = screen.settings
    here = next((view for view in screen.areas if view.current), None)
    if here and screen.next_check:
        outlook = phrase(lang, "state.outlook", next=screen.next_check, chance=str(here.chance_per_hour))
    else:
        outlook = phrase(lang, "state.no_checks" if here else "state.no_area")
    return outgoing.GmState(
        campaign=settings.name,
        turn=settings.turn,
        rest=settings.night_hours * 3600,
        areas=[_area(lang, view) for view in screen.areas],
        chance_per_hour=here.chance_per_hour if here else 0,
        outlook=outlook,
        noise=[listed(lang, [noise]) for noise in screen.noise],
        noises=[
            Action(f"{phrases.noise(lang, name)} {phrases.signed(value)}", f"noise {quote(name)}")
            for name, value in settings.noise.items()
        ],
        seats=[
            outgoing.SeatItem(
                seat.name,
                [_action(lang, "revoke", f"revoke {quote('@' + seat.id)}")],
                seat.id,
                seat.name,
                seat.online,
                seat.invited,
            )
            for seat in screen.seats
        ],
        remembered=_remembered(lang, screen.memory),
        can_undo=screen.can_undo,
        shared=shared,
        area=here.area.name if here else None,
        next_check=screen.next_check,
        held=_held(lang, screen.held) if screen.held else None,
        scene=None if screen.scene is None else outgoing.SceneItem(screen.scene, screen.scene_area),
    )


def _area(lang: Lang, view: AreaView) -> outgoing.AreaItem:
    area = view.area
    action = (
        _action(lang, "leave", "area none")
        if view.current
        else _action(lang, "enter", f"area {quote(area.name)}")
    )
    return outgoing.AreaItem(
        f"{area.name} — {tell(lang, describe_area(area, view.chance_per_hour))}",
        [action],
        area.name,
        area.every,
        area.rest,
        area.target,
        area.table,
        area.on_noise,
        area.rounds,
        view.chance_per_hour,
    )


def _remembered(lang: Lang, memory: tuple[Memory, ...]) -> list[outgoing.MemoryItem]:
    places: dict[str, list[Result]] = {}
    for each in memory:
        places.setdefault(fold(each.result.label), []).append(each.result)
    items = []
    for answers in places.values():
        name = answers[0].label
        text = "; ".join(title(lang, answer.kind, _answer(lang, answer)) for answer in answers)
        items.append(
            outgoing.MemoryItem(f"{name} — {text}", [_action(lang, "forget", f"forget {quote(name)}")], name)
        )
    return items


def _answer(lang: Lang, answer: Result) -> str:
    """Its headline, worded to follow a colon."""
    if answer.headline and answer.headline.key == "result.locked":
        return phrase(lang, "state.locked", **answer.headline.args)
    return results.headline(lang, answer)


def _held(lang: Lang, held: tuple[TimeJump, ...]) -> outgoing.Listed:
    text = phrase(
        lang, "state.held", seconds=sum(jump.seconds for jump in held), n=sum(jump.checks for jump in held)
    )
    return outgoing.Listed(
        text, [_action(lang, "catch_up", "catchup"), _action(lang, "skip_checks", "catchup skip")]
    )
