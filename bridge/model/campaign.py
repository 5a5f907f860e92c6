"""What the frames that look after a campaign have in common."""

from typing import Literal, TypeAlias

Program: TypeAlias = Literal["tailscale", "cloudflared"]  # that makes a tunnel
TunnelStatus: TypeAlias = Literal["off", "starting", "up", "down"]
Value: TypeAlias = bool | int | str | dict[str, int | str]  # of a setting
