"""Whether a host is on the public internet or on the reader's own machine or network."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

_LOCAL_SUFFIXES = (".localhost", ".local", ".internal", ".lan", ".home.arpa")
_NAT64 = ip_network("64:ff9b::/96")


def is_public_address(written: str) -> bool:
    address = ip_address(written)
    if isinstance(address, IPv6Address):
        if address.is_site_local:
            return False
        embedded = IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        address = address.ipv4_mapped or address.sixtofour or embedded or address
    return address.is_global and not address.is_multicast and not address.is_reserved


def publicness(host: str) -> set[bool]:
    """Return whether each address of the host is public."""
    try:
        return {is_public_address(host)}
    except ValueError:
        name = host.rstrip(".").lower()
    if name == "localhost" or name.endswith(_LOCAL_SUFFIXES):
        return {False}
    try:
        answers = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        # Behind a proxy, only the proxy may be able to look names up.
        return {"." in name and not name.rpartition(".")[2][:1].isdigit()}
    return {is_public_address(str(answer[4][0])) for answer in answers}
