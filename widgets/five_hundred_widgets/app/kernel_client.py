"""A kernel client that does not hang on a cell which prints into an `Output`, as `interact` does.

Voilà answers such output with a message to the kernel while it waits for the cell's reply. Sending
can swallow ZeroMQ's one signal that the reply has come, and the page then never finishes.
"""

from typing import Any

import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.channels import AsyncZMQSocketChannel
from traitlets import Type


class _WakefulChannel(AsyncZMQSocketChannel):
    def send(self, msg: dict[str, Any]) -> None:
        super().send(msg)
        # Reading this makes pyzmq wake whoever is waiting for a message that is already there.
        self.socket.get(zmq.EVENTS)


class WakefulClient(AsyncKernelClient):
    """For the setting `AsyncKernelManager.client_factory`."""

    shell_channel_class = Type(_WakefulChannel)
