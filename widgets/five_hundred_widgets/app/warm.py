"""The process that kernels are forked from. Importing this does a kernel's slow imports, once."""

import gc
import os
import threading
from multiprocessing import connection, parent_process

import ipykernel.debugger  # noqa: F401
import ipywidgets
from ipykernel.kernelapp import IPKernelApp
from setproctitle import setproctitle

from five_hundred.teaching.course import ANALYSIS, ASK, IMPROVE, PLAY, RUNGS, TODAY, YOUR_GAMES
from five_hundred_widgets.classroom import CLASS_SETTING

if os.environ.get(CLASS_SETTING):
    import five_hundred_widgets.classroom.enrolment  # noqa: F401

# The collector would otherwise touch every object, and each kernel would need its own copy.
gc.freeze()


def run_kernel(command: list[str], folder: str, environment: dict[str, str]) -> None:
    """Does what `command`, which is `python -m ipykernel_launcher …`, would do."""
    # Ctrl-C is for the server, which then ends its kernels.
    os.setpgrp()
    thinking = (PLAY, ANALYSIS, ASK, TODAY, YOUR_GAMES, IMPROVE, *(r.file for r in RUNGS.values()))
    if environment.get("SCRIPT_NAME", "").endswith(thinking):
        # A computer player's thinking must not hold up somebody else's lesson.
        os.nice(10)
    setproctitle(" ".join(command))
    os.chdir(folder)
    os.environ.update(environment)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    app = IPKernelApp.instance(parent_handle=os.getppid())
    app.initialize(command[command.index("-f") :])
    # ipywidgets does this when it is imported, but there was no kernel then.
    ipywidgets.register_comm_target()
    app.start()


def _end_with_the_server() -> None:
    if server := parent_process():
        connection.wait([server.sentinel])
        os._exit(1)
