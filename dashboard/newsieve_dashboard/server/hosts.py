"""Where the server listens, and the names that it answers to."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Self

from newsieve.errors import NewsieveError
from newsieve_dashboard.server.paths import KEY

LOOPBACK = "127.0.0.1"
LOOPBACK_NAMES = (LOOPBACK, "localhost")
_HOST_HEADER = re.compile(r"(?:(?P<name>[a-z0-9_.-]+)|\[(?P<ipv6>[0-9a-f:.]+)\])(?::[0-9]+)?")


def ip_or_none(text: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(text)
    except ValueError:
        return None


def _name_in(header: str) -> str | None:
    parts = _HOST_HEADER.fullmatch(header.lower())
    return (parts["name"] or parts["ipv6"]) if parts else None


@dataclass(frozen=True)
class Hosts:
    """The address to listen on, and further ``names`` by which the owner reaches it."""

    address: str = LOOPBACK
    names: frozenset[str] = frozenset()

    @classmethod
    def parse(cls, address: str, names: list[str]) -> Self:
        """Return the hosts that were typed as ``--host`` and ``--allow-host``."""
        ip = ip_or_none(LOOPBACK if address == "localhost" else address.strip("[]"))
        if ip is None:
            raise NewsieveError(
                f"--host takes an IP address of this computer, or 0.0.0.0 for all, not “{address}”."
                " Give a name with --allow-host."
            )
        for name in names:
            if not _name_in(name):
                raise NewsieveError(f"--allow-host takes a name like news.example, not “{name}”.")
        return cls(str(ip), frozenset(filter(None, map(_name_in, names))))

    @property
    def exposed(self) -> bool:
        """Whether other computers are meant to reach it, directly or through a proxy."""
        return self.address != LOOPBACK or bool(self.names)

    @property
    def everywhere(self) -> bool:
        return ip_address(self.address).is_unspecified

    @property
    def family(self) -> socket.AddressFamily:
        return socket.AF_INET6 if ":" in self.address else socket.AF_INET

    @property
    def local_address(self) -> str:
        """The address at which this computer reaches the server."""
        return {"0.0.0.0": LOOPBACK, "::": "::1"}.get(self.address, self.address)

    def url(self, port: int, key: str | None = None) -> str:
        """Return the dashboard's address on this computer. With a key, it signs a browser in."""
        host = f"[{self.local_address}]" if ":" in self.local_address else self.local_address
        return f"http://{host}:{port}" + (f"/?{KEY}={key}" if key else "")

    def answers_to(self, host_header: str) -> bool:
        """Return whether a Host is the server's own. DNS rebinding needs a name, not an address."""
        name = _name_in(host_header) or ""
        known = name in (*LOOPBACK_NAMES, self.address, *self.names)
        return known or (self.everywhere and ip_or_none(name) is not None)
