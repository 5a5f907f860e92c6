"""Timers, conditions, areas and rooms, as the ``state`` frame lists them."""

from bridge.language.cards import results
from bridge.language.cards.parts import action, title
from bridge.language.lines.text import quote
from bridge.language.phrases import phrase, tell
from bridge.model.describe import describe_area, describe_condition
from bridge.model.errors import Lang
from bridge.model.names import fold
from bridge.model.outgoing.base import Listed
from bridge.model.outgoing.clock import AreaItem, ConditionItem, MemoryItem, TimerItem
from bridge.model.results import Result
from bridge.model.state.areas import Condition, Memory
from bridge.model.state.clock import TimeJump
from bridge.model.views.clock import AreaView, TimerView


def timer_item(lang: Lang, timer: TimerView, now: int, gm: bool) -> TimerItem:
    left = timer.ends - now
    text = phrase(lang, "state.timer", label=timer.label or phrase(lang, "kind.effect"), left=left)
    actions = [action(lang, "end", f"end {timer.id}")] if gm else []
    return TimerItem(text, actions, timer.id, timer.label, timer.ends, left, timer.visibility)


def condition_item(lang: Lang, condition: Condition, gm: bool) -> ConditionItem:
    modifier = condition.modifier
    line = f"condition clear {modifier.kind} {quote(modifier.reason)}".strip()
    actions = [action(lang, "clear", line)] if gm else []
    text = tell(lang, describe_condition(condition))
    return ConditionItem(text, actions, modifier.reason, modifier.kind or "", modifier.value, modifier.secret)


def area_item(lang: Lang, view: AreaView) -> AreaItem:
    area = view.area
    button = (
        action(lang, "leave", "area none")
        if view.current
        else action(lang, "enter", f"area {quote(area.name)}")
    )
    return AreaItem(
        f"{area.name} — {tell(lang, describe_area(area, view.chance_per_hour))}",
        [button],
        area.name,
        area.every,
        area.rest,
        area.target,
        area.table,
        area.on_noise,
        area.rounds,
        view.chance_per_hour,
    )


def memory_items(lang: Lang, memory: tuple[Memory, ...]) -> list[MemoryItem]:
    places: dict[str, list[Result]] = {}
    for each in memory:
        places.setdefault(fold(each.result.label), []).append(each.result)
    items = []
    for answers in places.values():
        name = answers[0].label
        text = "; ".join(title(lang, answer.kind, _answer(lang, answer)) for answer in answers)
        items.append(MemoryItem(f"{name} — {text}", [action(lang, "forget", f"forget {quote(name)}")], name))
    return items


def _answer(lang: Lang, answer: Result) -> str:
    """Its headline, worded to follow a colon."""
    if answer.headline and answer.headline.key == "result.locked":
        return phrase(lang, "state.locked", **answer.headline.args)
    return results.headline(lang, answer)


def held_item(lang: Lang, held: tuple[TimeJump, ...]) -> Listed:
    text = phrase(
        lang, "state.held", seconds=sum(jump.seconds for jump in held), n=sum(jump.checks for jump in held)
    )
    return Listed(text, [action(lang, "catch_up", "catchup"), action(lang, "skip_checks", "catchup skip")])
