"""Frames with which the GM looks after the campaign and the service. None of them names a path."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from bridge.model.campaign import Program, Value
from bridge.model.incoming.base import Frame, Id


class Manage(Frame, frozen=True):
    id: Id


class WatchCampaign(Manage, frozen=True, tag="watch_campaign"):
    pass


class SetSettings(Manage, frozen=True, tag="set_settings"):
    values: Annotated[dict[str, Value], Meta(max_length=100)]


class BackUp(Manage, frozen=True, tag="back_up"):
    pass


class Download(Manage, frozen=True):
    what: Literal["markdown", "csv", "backup", "module"]
    player: Id | None = None  # the seat whose log is wanted


class DownloadMore(Manage, frozen=True, tag="download_more"):
    next: Id


class Share(Manage, frozen=True):
    on: bool


class Online(Manage, frozen=True):
    on: bool
    program: Program | None = None


class LinkFor(Manage, frozen=True, tag="link_for"):
    token: Id  # a player's


class InstallModule(Manage, frozen=True, tag="install_module"):
    pass


class MakeShortcut(Manage, frozen=True, tag="make_shortcut"):
    pass


class Rekey(Manage, frozen=True):
    pass


Managing: TypeAlias = (
    WatchCampaign
    | SetSettings
    | BackUp
    | Download
    | DownloadMore
    | Share
    | Online
    | LinkFor
    | InstallModule
    | MakeShortcut
    | Rekey
)
