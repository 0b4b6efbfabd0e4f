"""This computer's networks, with the one that phones are likeliest to share first."""

import re
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

Flag = QNetworkInterface.InterfaceFlag
Type = QNetworkInterface.InterfaceType
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|zt|br-|bridge|veth|virbr)|vpn|tailscale|wireguard|nordlynx|zerotier|docker|virtual|vbox|vmnet|vmware|wsl",
    re.IGNORECASE,
)


class Network(NamedTuple):
    rank: int
    words: str
    address: str


def describe(
    name: str, address: str, kind: QNetworkInterface.InterfaceType, is_tunnel: bool, is_private: bool
) -> Network:
    if kind is Type.Loopback:
        return Network(4, f"This computer only, to try it ({address})", address)
    if is_tunnel or kind in (Type.Virtual, Type.Ppp) or _VIRTUAL.search(name):
        return Network(3, f"{name}, probably a VPN or a virtual network ({address})", address)
    if not is_private:
        return Network(2, f"{name}, which may be open to the internet ({address})", address)
    if kind is Type.Wifi:
        return Network(0, f"Wi-Fi ({address})", address)
    return Network(1, f"{name} ({address})", address)


def networks() -> list[Network]:
    found = []
    for card in QNetworkInterface.allInterfaces():
        for ip in (entry.ip() for entry in card.addressEntries() if card.flags() & Flag.IsRunning):
            if ip.protocol() is QAbstractSocket.NetworkLayerProtocol.IPv4Protocol and not ip.isLinkLocal():
                is_tunnel = bool(card.flags() & Flag.IsPointToPoint)
                found.append(
                    describe(card.humanReadableName(), ip.toString(), card.type(), is_tunnel, ip.isPrivateUse())
                )
    return sorted(found)
