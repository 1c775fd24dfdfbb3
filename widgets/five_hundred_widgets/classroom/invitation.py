"""The learners' link, as the teacher's page shows it."""

import ipaddress
from functools import lru_cache
from urllib.parse import urlsplit

from five_hundred import Rules
from five_hundred.records.links import rules_query

JOIN_PATH = "join"


def is_loopback(host: str) -> bool:
    """Whether only this computer can reach it."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_local(address: str) -> bool:
    """Whether a web address opens on this computer only."""
    return is_loopback(urlsplit(address).hostname or "")


def join_link(served_at: str, seen_at: str, rules: Rules) -> str:
    """`served_at` is the address that the server knows, and `seen_at` the browser's origin.

    The browser's is better, since it allows for a proxy, unless it is good for one computer only.
    """
    address = urlsplit(served_at)
    if (seen := urlsplit(seen_at)).hostname and not is_loopback(seen.hostname):
        address = address._replace(scheme=seen.scheme, netloc=seen.netloc)
    return address.geturl() + JOIN_PATH + ("" if rules == Rules() else f"?{rules_query(rules)}")


@lru_cache(maxsize=1)
def qr_code(link: str) -> str:
    """The link as an image."""
    # Only a server has a link to join by, so the static site does without this library.
    import segno

    return segno.make_qr(link).svg_data_uri(light="white")
