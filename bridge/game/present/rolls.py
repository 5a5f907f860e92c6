"""The rolls that a seat may make."""

from bridge.game import secrecy
from bridge.game.secrecy.permissions import may_show_outcome
from bridge.model.records import GM
from bridge.model.rolls import KINDS, SOURCES, Effect
from bridge.model.settings import Settings
from bridge.model.views.rolls import RollOffer
from bridge.rules.table import CampaignTables


def offers(seat: str, settings: Settings, campaign: CampaignTables) -> list[RollOffer]:
    sources = [each for each in SOURCES if secrecy.may_use(seat, secrecy.subject(Effect("1d", each)))]
    return [
        RollOffer(
            kind,
            () if kind == "table" and seat != GM else roll.traits.takes,
            (*secrecy.visibilities(seat, kind), *(("outcome",) if may_show_outcome(seat, kind) else ())),
            tuple(sources),
            askable=seat == GM and secrecy.POLICIES[kind].player != "never",
            physical=seat == GM or settings.players_enter_dice,
            gm=seat == GM,
            once=seat == GM and kind not in ("door", "valuables"),
        )
        for kind, roll in KINDS.items()
        if secrecy.may_use(seat, kind) and (kind != "table" or secrecy.known_tables(seat, campaign))
    ]
