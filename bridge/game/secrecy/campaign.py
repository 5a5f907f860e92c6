"""Looking after the campaign: its settings, backups, downloads and addresses are the GM's alone."""

from bridge.model.errors import Refusal
from bridge.model.records import GM


def permit_managing(seat: str) -> None:
    """This comes before anything in the frame is looked at, so the refusal tells nothing."""
    if seat != GM:
        raise Refusal("not_allowed.gm_only")
