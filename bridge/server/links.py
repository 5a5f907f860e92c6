"""The addresses at which the service can be reached."""

import ipaddress
import re

import ifaddr
import segno
from msgspec import Struct

_VIRTUAL = re.compile(
    r"docker|veth|br-|bridge\d|virbr|vbox|virtual|vmnet|vmware|wsl|tun|tap|wg|vpn|tailscale|zt", re.I
)
_HOME_FIRST = ("192.168.", "10.", "172.")


class Links(Struct):
    host: str
    port: int
    public_url: str = ""  # ends in a slash

    @property
    def shared(self) -> bool:
        return bool(self.public_url) or not _is_loopback(self.host)

    def own(self, token: str) -> str:
        """For a browser on this computer."""
        host = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return self._link(host, token)

    def for_others(self, token: str) -> list[str]:
        """Those that another device may reach, likeliest first. A laptop's can change at any time."""
        if self.public_url:
            return [f"{self.public_url}#{token}"]
        if not self.shared:
            return []
        hosts = network_addresses() if self.host in ("0.0.0.0", "", "::") else [self.host]
        return [self._link(host, token) for host in hosts]

    def _link(self, host: str, token: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/#{token}"


def network_addresses() -> list[str]:
    adapters = ifaddr.get_adapters()
    return ranked(
        [
            (f"{each.name} {each.nice_name}", ip.ip)
            for each in adapters
            for ip in each.ips
            if isinstance(ip.ip, str)
        ]
    )


def ranked(addresses: list[tuple[str, str]]) -> list[str]:
    """Of adapters' names and IPv4 addresses. A phone is on the home network, not a VPN's or a container's."""

    def doubt(adapter: tuple[str, str]) -> tuple[bool, list[bool]]:
        name, address = adapter
        return bool(_VIRTUAL.search(name)), [not address.startswith(start) for start in _HOME_FIRST]

    usable = [each for each in addresses if not each[1].startswith(("127.", "169.254."))]
    return [address for _, address in sorted(usable, key=doubt)]


def qr_image(link: str) -> str:
    return str(segno.make_qr(link, error="m").png_data_uri(scale=6))


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
