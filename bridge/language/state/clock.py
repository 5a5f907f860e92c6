"""Timers, conditions, areas and rooms, as the ``state`` frame lists them."""

from bridge.language import phrases
from bridge.language.cards import results
from bridge.language.cards.parts import action, listed, title
from bridge.language.lines.text import quote
from bridge.language.phrases import phrase, tell
from bridge.model.describe import describe_area, describe_condition
from bridge.model.errors import Lang
from bridge.model.outgoing.base import Listed
from bridge.model.outgoing.clock import (
    AreaItem,
    ConditionItem,
    GmClock,
    MemoryItem,
    NoiseItem,
    SceneItem,
    TimerItem,
)
from bridge.model.results import Result
from bridge.model.settings import Settings
from bridge.model.state.areas import Condition
from bridge.model.state.clock import TimeJump
from bridge.model.views.clock import AreaView, ClockView, ConditionView, PlaceView, TimerView


def gm_clock(lang: Lang, view: ClockView, settings: Settings) -> GmClock:
    here = view.here
    if here and view.next_check:
        outlook = phrase(lang, "state.outlook", next=view.next_check, chance=str(here.chance_per_hour))
    else:
        outlook = phrase(lang, "state.no_checks" if here else "state.no_area")
    return GmClock(
        turn=settings.turn,
        rest=settings.night_hours * 3600,
        chance_per_hour=here.chance_per_hour if here else 0,
        outlook=outlook,
        noise=[listed(lang, [noise]) for noise in view.noise],
        noises=[
            NoiseItem(
                name, value, f"{phrases.noise(lang, name)} {phrases.signed(value)}", f"noise {quote(name)}"
            )
            for name, value in settings.noise.items()
        ],
        can_undo=view.can_undo,
        area=here.area.name if here else None,
        next_check=view.next_check,
        held=_held(lang, view.held) if view.held else None,
        scene=None if view.scene is None else SceneItem(view.scene, view.scene_area),
    )


def timer_item(lang: Lang, timer: TimerView, now: int | None, gm: bool) -> TimerItem:
    """With no ``now`` it has no countdown, and so stays the same as time passes."""
    name = timer.label or phrase(lang, "kind.effect")
    left = None if now is None else timer.ends - now
    text = name if left is None else phrase(lang, "state.timer", label=name, left=left)
    actions = [action(lang, "end", f"end {timer.id}")] if gm else []
    return TimerItem(text, actions, timer.id, timer.label, timer.ends, timer.visibility, left)


def condition_item(lang: Lang, condition: Condition, gm: bool) -> ConditionItem:
    modifier = condition.modifier
    line = f"condition clear {modifier.kind} {quote(modifier.reason)}".strip()
    actions = [action(lang, "clear", line)] if gm else []
    text = tell(lang, describe_condition(condition))
    return ConditionItem(text, actions, modifier.reason, modifier.kind or "", modifier.value, modifier.secret)


def condition_items(lang: Lang, views: tuple[ConditionView, ...]) -> list[ConditionItem]:
    return [
        ConditionItem(
            tell(lang, view.description),
            [action(lang, "clear", f"clear {view.id}")] if view.id else [],
            view.modifier.reason,
            view.modifier.kind or "",
            view.modifier.value,
            view.modifier.secret,
        )
        for view in views
    ]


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
        view.id,
        area.name,
        area.every,
        area.rest,
        area.target,
        area.table,
        area.on_noise,
        area.rounds,
        view.chance_per_hour,
    )


def memory_item(lang: Lang, place: PlaceView) -> MemoryItem:
    name = place.answers[0].label
    text = "; ".join(title(lang, answer.kind, _answer(lang, answer)) for answer in place.answers)
    return MemoryItem(f"{name} — {text}", [action(lang, "forget", f"forget {quote(name)}")], place.id, name)


def _answer(lang: Lang, answer: Result) -> str:
    """Its headline, worded to follow a colon."""
    if answer.headline and answer.headline.key == "result.locked":
        return phrase(lang, "state.locked", **answer.headline.args)
    return results.headline(lang, answer)


def _held(lang: Lang, held: tuple[TimeJump, ...]) -> Listed:
    text = phrase(
        lang, "state.held", seconds=sum(jump.seconds for jump in held), n=sum(jump.checks for jump in held)
    )
    return Listed(text, [action(lang, "catch_up", "catchup"), action(lang, "skip_checks", "catchup skip")])
