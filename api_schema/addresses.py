import ipaddress


def network_of(address: str) -> str:
    """Whom to count an address as: one IPv6 subscriber has a whole /64."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))
