"""The rolls that a seat may make."""

from bridge.game import secrecy
from bridge.model.records import GM
from bridge.model.rolls import SOURCES, Effect
from bridge.model.settings import Settings
from bridge.model.views.rolls import RollOffer
from bridge.rules import borrowing
from bridge.rules.table import CampaignTables


def offers(seat: str, settings: Settings, campaign: CampaignTables) -> list[RollOffer]:
    kinds = [kind for kind in borrowing.TAKES if secrecy.may_use(seat, kind)]
    sources = [each for each in SOURCES if secrecy.may_use(seat, secrecy.subject(Effect("1d", each)))]
    return [
        RollOffer(
            kind,
            () if kind == "table" and seat != GM else borrowing.TAKES[kind],
            secrecy.visibilities(seat, kind),
            tuple(sources),
            seat == GM and secrecy.POLICIES[kind].player != "never",
            seat == GM or settings.players_enter_dice,
            seat == GM,
        )
        for kind in kinds
        if kind != "table" or secrecy.known_tables(seat, campaign)
    ]
