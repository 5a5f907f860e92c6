"""The ``campaign`` frame, which only the GM gets, and a piece of a download."""

from typing import Literal

from bridge.model.campaign import Program, TunnelStatus, Value
from bridge.model.outgoing.base import Frame, Item


class SettingChoice(Item):
    value: str
    label: str


class SettingItem(Item):
    name: str
    label: str
    about: str
    input: Literal["flag", "number", "text", "choice", "named_numbers", "named_texts"]
    value: Value
    usual: Value
    min: int | None = None
    max: int | None = None
    choices: list[SettingChoice] | None = None


class BackupsItem(Item):
    folder: str
    count: int
    last: str | None = None  # in ISO 8601
    problem: str | None = None


class SharingItem(Item):
    on: bool
    fixed: bool  # by --host
    addresses: list[str]


class ProgramItem(Item):
    program: Program
    name: str
    installed: bool
    about: str  # who can read the traffic, and whether the address lasts
    install: str


class OnlineItem(Item):
    status: TunnelStatus
    text: str
    programs: list[ProgramItem]
    program: Program | None = None
    address: str | None = None
    approve: str | None = None  # a link at which the GM must allow the tunnel


class CampaignFrame(Frame, tag="campaign"):
    folder: str
    settings: list[SettingItem]
    backups: BackupsItem
    sharing: SharingItem
    online: OnlineItem
    alarm: str | None = None


class FilePiece(Item):
    name: str
    size: int  # of the whole file
    data: bytes
