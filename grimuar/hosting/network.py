"""The port that the server listens on, and the addresses at which people find it."""

import errno
import socket
from ipaddress import ip_address

import ifaddr
from django.conf import settings
from django.core.management import CommandError

EVERY_INTERFACE = "0.0.0.0"  # noqa: S104 - only when the host asks for it


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"--port must be from 0 to 65535, not {port}.")
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is taken. Stop what uses it, or choose another with --port.") from error
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error


def greeting(host: str, port: int) -> list[str]:
    local = {EVERY_INTERFACE: "127.0.0.1", "::": "::1"}.get(host, host)
    lines = [f"Grimuar is running at http://{f'[{local}]' if ':' in local else local}:{port}/"]
    if settings.PUBLIC_URL:
        lines.append(f"Its public address is {settings.PUBLIC_URL}/")
    elif host == EVERY_INTERFACE:
        found = [f"On this network, open http://{address}:{port}/" for address in own_addresses()]
        lines += found or ["This machine is on no network yet, so other devices cannot reach it."]
    return lines


def own_addresses() -> list[str]:
    """Read from the network adapters, so nothing is sent. The ranges that home routers give out come first."""
    addresses = {ip_address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)}
    reachable = [str(address) for address in addresses if not address.is_loopback and not address.is_link_local]
    return sorted(reachable, key=lambda address: (not address.startswith("192.168."), address))
