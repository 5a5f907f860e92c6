"""A seat's view of the present, as the ``state`` frame."""

from bridge.language import phrases
from bridge.language.cards.parts import action, listed
from bridge.language.lines.text import quote
from bridge.language.phrases import phrase
from bridge.language.state.clock import area_item, condition_item, held_item, memory_items, timer_item
from bridge.language.state.seats import request_item
from bridge.model.errors import Lang
from bridge.model.outgoing.base import Action
from bridge.model.outgoing.clock import SceneItem
from bridge.model.outgoing.seats import SeatItem
from bridge.model.outgoing.state import GmState, StateFrame
from bridge.model.views.present import BehindScreen, Present


def state(present: Present, lang: Lang, *, shared: bool = False) -> StateFrame:
    gm = present.gm is not None
    return StateFrame(
        present.now,
        phrases.clock(lang, present.now),
        [timer_item(lang, timer, present.now, gm) for timer in present.timers],
        [condition_item(lang, condition, gm) for condition in present.conditions],
        [request_item(lang, request, gm) for request in present.requests],
        _behind_screen(lang, present.gm, shared) if present.gm else None,
        present.physical_dice,
    )


def _behind_screen(lang: Lang, screen: BehindScreen, shared: bool) -> GmState:
    settings = screen.settings
    here = next((view for view in screen.areas if view.current), None)
    if here and screen.next_check:
        outlook = phrase(lang, "state.outlook", next=screen.next_check, chance=str(here.chance_per_hour))
    else:
        outlook = phrase(lang, "state.no_checks" if here else "state.no_area")
    return GmState(
        campaign=settings.name,
        turn=settings.turn,
        rest=settings.night_hours * 3600,
        areas=[area_item(lang, view) for view in screen.areas],
        chance_per_hour=here.chance_per_hour if here else 0,
        outlook=outlook,
        noise=[listed(lang, [noise]) for noise in screen.noise],
        noises=[
            Action(f"{phrases.noise(lang, name)} {phrases.signed(value)}", f"noise {quote(name)}")
            for name, value in settings.noise.items()
        ],
        seats=[
            SeatItem(
                seat.name,
                [action(lang, "revoke", f"revoke {quote('@' + seat.id)}")],
                seat.id,
                seat.name,
                seat.online,
                seat.invited,
            )
            for seat in screen.seats
        ],
        remembered=memory_items(lang, screen.memory),
        can_undo=screen.can_undo,
        shared=shared,
        area=here.area.name if here else None,
        next_check=screen.next_check,
        held=held_item(lang, screen.held) if screen.held else None,
        scene=None if screen.scene is None else SceneItem(screen.scene, screen.scene_area),
    )
