"""The tables, as a seat may know of them."""

from bridge.game import secrecy
from bridge.model.records import GM
from bridge.model.views.tables import AnyTableView, OpenTableView, TableView
from bridge.rules.table import CampaignTables


def table_views(campaign: CampaignTables, seat: str) -> list[AnyTableView]:
    known = secrecy.known_tables(seat, campaign)
    if seat != GM:
        return [OpenTableView(table.name, table.dice) for table in known]
    return [
        TableView(
            table.name,
            table.dice,
            table.file,
            len(table.rows),
            campaign.better(table),
            secrecy.is_open(table, campaign),
            table.replacement,
            len(table.rows_out(campaign.marks_of(table).drawn)),
            campaign.shelf.warnings(table),
        )
        for table in known
    ]
