"""Works out the address with which a host's links start."""

import ipaddress
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

import ifaddr

from generator.hosting.serving import Address
from generator.source.diagnostics import UsageError, quoted

# Home routers hand these out. 172.16 comes last, as containers' own networks lie there.
_HOME_NETWORKS = [ipaddress.ip_network(name) for name in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def home_address(own: Iterable[str]) -> str | None:
    """Picks the address by which others on a home network most likely reach this machine."""
    addresses = [ipaddress.ip_address(one) for one in own]
    return next((str(one) for network in _HOME_NETWORKS for one in addresses if one in network), None)


def base_of_links(address: Address, port: int) -> str:
    name = f"[{address}]" if address.version == 6 else str(address)
    if address.is_unspecified:
        own = (one.ip for adapter in ifaddr.get_adapters() for one in adapter.ips if isinstance(one.ip, str))
        name = (home_address(own) if address.version == 4 else None) or socket.gethostname()
    return f"http://{name}:{port}"


def checked_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and not (parts.query or parts.fragment)
    except ValueError:
        is_valid = False
    if not is_valid or not url.isprintable() or " " in url:
        raise UsageError(f"--url takes the address of a tunnel, as in https://example.org, and not {quoted(url)}")
    return url.rstrip("/")
