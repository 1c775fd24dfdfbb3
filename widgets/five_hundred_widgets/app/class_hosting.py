"""What `serve --class` adds to the server: its file, its port and its two links."""

import ipaddress
import logging
import os
import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlencode

import psutil

from five_hundred.teaching.course import CLASS
from five_hundred_widgets.classroom import CLASS_SETTING
from five_hundred_widgets.classroom.class_format import open_class
from five_hundred_widgets.classroom.database import FileTrouble
from five_hundred_widgets.classroom.invitation import JOIN_PATH, is_local, is_loopback
from five_hundred_widgets.classroom.noticeboard import noticeboard

EVERYWHERE = ("0.0.0.0", "::", "")
# The names of networks inside this computer, or of tunnels out of it.
VIRTUAL = ("br-", "bridge", "docker", "tun", "utun", "vbox", "veth", "virbr", "vmnet", "vethernet")
# These name the address of a request that was refused, or that failed.
LOGS = ("tornado.access", "tornado.application", "tornado.general")


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, with the one that phones most likely share first."""
    states = psutil.net_if_stats()
    found = [
        (name.lower().startswith(VIRTUAL), ipaddress.IPv4Address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if address.family == socket.AF_INET and name in states and states[name].isup
    ]
    usable = [(virtual, ip) for virtual, ip in found if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(
        key=lambda pair: (pair[0], not pair[1].is_private, not str(pair[1]).startswith("192.168."))
    )
    return [str(ip) for _, ip in usable]


def web_address(host: str, port: int, base_url: str) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}{base_url}"


class HostedClass:
    """Opens the file, and tells every later kernel where it is."""

    def __init__(self, path: Path) -> None:
        self.file = open_class(path)
        os.environ[CLASS_SETTING] = str(path.resolve())

    @property
    def port(self) -> int | None:
        """The one that this class was last served on."""
        return int(self.file.setting("port") or 0) or None

    def teachers_link(self, own_address: str) -> str:
        query = urlencode({"teacher": self.file.setting("teacher")})
        return f"{own_address}voila/render/{CLASS}?{query}"

    def announce(self, ip: str, port: int, base_url: str) -> str:
        """Remembers where the class is served, and returns what to tell the teacher."""
        hosts = (network_addresses() or ["127.0.0.1"]) if ip in EVERYWHERE else [ip]
        address, last_port = web_address(hosts[0], port, base_url), self.port
        lines = [
            f"Teacher's link (keep it private): {self.teachers_link(address)}",
            f"Learners' link: {address}{JOIN_PATH}",
        ]
        if is_loopback(hosts[0]):
            lines.append("Only this computer can open them. For phones, add --ip 0.0.0.0.")
        if hosts[1:]:
            lines.append(f"If phones cannot reach it, try --ip {' or --ip '.join(hosts[1:])}.")
        before = self.file.setting("address")
        if last_port and before != address and not is_local(before):
            lines.append(f"Last time it was at {before}. Browsers keep progress by address.")
        try:
            with self.file.transaction(changing=True):
                self.file.keep_setting("port", str(port))
                self.file.keep_setting("address", address)
        except FileTrouble as trouble:
            lines.append(
                f"Warning: the class file cannot be written, because {trouble.cause}. "
                "Answers will wait in the learners' browsers until that is put right."
            )
        return "\n".join(lines)


def without_key(record: logging.LogRecord) -> bool:
    """A log's filter, which takes the teacher's key out of any address."""
    record.msg = re.sub(r"(teacher(?:=|%(?:25)*3D))[\w-]+", r"\1[hidden]", record.getMessage())
    record.args = ()
    return True


@contextmanager
def hosting_class(path: Path) -> Iterator[HostedClass]:
    """For as long as the server runs. Afterwards the file is whole by itself."""
    hosted = HostedClass(path)
    for log in LOGS:
        logging.getLogger(log).addFilter(without_key)
    try:
        with noticeboard():
            yield hosted
    finally:
        # A kernel that was ended during a change leaves a journal, which this undoes and removes.
        with suppress(FileTrouble):
            hosted.file.keep_setting("teacher", hosted.file.setting("teacher"))
