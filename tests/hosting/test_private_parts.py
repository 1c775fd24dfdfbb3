"""Every place where we lean on what another library has not promised to keep.

When one of these fails after an upgrade, read our file beside the library's new source. Pyodide's
are in tests/site/test_building.py, since only a build of the site fetches it.
"""

import tomllib
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cache
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from five_hundred_widgets.app.forking import ForkedKernel
from five_hundred_widgets.app.kernels import OwnPython
from tests.event_loop import run_in_own_loop

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "widgets/five_hundred_widgets"


@dataclass(frozen=True)
class Reach:
    """Only `our_file` has the `word`. Some file of the `library` that `theirs` matches has it too.

    Where the library spells it otherwise, or we lean on more than a name, it must have `needed`.
    """

    our_file: str
    word: str
    library: str
    theirs: str
    needed: str = ""


REACHES = [
    Reach("server.py", "init_settings", "voila", "voila/app.py"),
    Reach("server.py", "init_handlers", "voila", "voila/app.py"),
    Reach("server.py", "launch_browser", "voila", "voila/app.py"),
    Reach("server.py", "labextensions_path", "voila", "voila/app.py"),
    # Our subclasses take the routes that its app gives to these.
    Reach("handlers.py", "TornadoVoilaHandler", "voila", "voila/app.py"),
    Reach("handlers.py", "VoilaShutdownKernelHandler", "voila", "voila/app.py"),
    Reach("sockets.py", "VoilaKernelWebsocketHandler", "voila", "voila/app.py"),
    Reach("template_page.py", "BaseVoilaHandler", "voila", "voila/handler.py"),
    Reach("index.html.j2", "voila_heartbeat", "voila", "voila/handler.py"),
    Reach(
        "index.html.j2",
        "kernel_start.keywords",
        "voila",
        "voila/notebook_renderer.py",
        "_jinja_kernel_start, kernel_id=kernel_id",
    ),
    Reach("workarounds.js", "widgetManagerPromise", "voila", "*/widgets-manager8/static/*.js"),
    Reach(
        "kernels.py",
        "last_activity",
        "jupyter-server",
        "*/kernelmanager.py",
        "last_activity = Instance(",
    ),
    Reach("sockets.py", "deserialize_msg_from_ws_v1", "jupyter-server", "*/connection/base.py"),
    Reach("sockets.py", "write_stderr", "jupyter-server", "*/connection/channels.py"),
    Reach("sockets.py", "subprotocol", "jupyter-server", "*/connection/channels.py"),
    Reach(
        "forking.py", "_AsPopen", "jupyter-client", "*/local_provisioner.py", "self.process.poll()"
    ),
    Reach("warm.py", "ipykernel.debugger", "ipykernel", "ipykernel/debugger.py", "class Debugger"),
    Reach("warm.py", "parent_handle", "ipykernel", "ipykernel/kernelapp.py"),
    Reach("server.py", "JupyterHubIdentityProvider", "jupyterhub", "*/singleuser/extension.py"),
    Reach(
        "workarounds.js",
        "/anywidget/",
        "anywidget",
        "*/labextension/*.js",
        "AbortSignal.timeout(2000)",
    ),
    Reach(
        "widget_manager.js",
        ".widget_manager",
        "anywidget",
        "*/labextension/*.js",
        "widget_manager: model.widget_manager",
    ),
    Reach(
        "widget_manager.js", "widget_manager.kernel", "jupyterlab-widgets", "*.js", "get kernel()"
    ),
    Reach(
        "widget_manager.js", "widget_manager.context", "jupyterlab-widgets", "*.js", "get context()"
    ),
    Reach(
        "widget_manager.js",
        "widget_manager.rendermime",
        "jupyterlab-widgets",
        "*.js",
        "get rendermime()",
    ),
    Reach("layout.js", "change:layout", "jupyterlab-widgets", "*.js"),
    Reach("workarounds.js", "get_model", "jupyterlab-widgets", "*.js", "async get_model("),
    Reach("workarounds.js", "has_model", "jupyterlab-widgets", "*.js"),
    Reach("remoteEntry.js", "_JUPYTERLAB", "jupyterlab", "jupyterlab/static/main.*.js"),
    Reach(
        "jupyterlab.js", "lm-suppress-shortcuts", "jupyterlab", "jupyterlab/static/jlab_core.*.js"
    ),
    Reach(
        "lab.py",
        "apputils-extension:announcements",
        "jupyterlab",
        "jupyterlab/static/jlab_core.*.js",
    ),
]
every_reach = pytest.mark.parametrize("reach", REACHES, ids=lambda r: f"{r.library}: {r.word}")


@cache
def our_sources():
    files = (path for suffix in ("py", "js", "j2") for path in PACKAGE.rglob(f"*.{suffix}"))
    return {
        path: path.read_text(encoding="utf-8") for path in files if path.parent.name != "bundles"
    }


@cache
def their_source(library, pattern):
    files = (file for file in metadata.files(library) if fnmatch(file.as_posix(), pattern))
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


@every_reach
def test_the_library_still_has_it(reach):
    needed, version = reach.needed or reach.word, metadata.version(reach.library)
    if needed not in their_source(reach.library, reach.theirs):
        pytest.fail(
            f"{reach.library} {version} has no {needed!r} in {reach.theirs}. "
            f"Our {reach.our_file} leans on it, where it says {reach.word!r}."
        )


@every_reach
def test_only_one_of_our_files_reaches_for_it(reach):
    assert [path.name for path, text in our_sources().items() if reach.word in text] == [
        reach.our_file
    ]


def test_each_of_those_libraries_has_a_highest_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = map(Requirement, project["dependencies"] + project["optional-dependencies"]["hub"])
    bounded = {need.name for need in needs if any(s.operator == "<" for s in need.specifier)}
    assert {reach.library for reach in REACHES} - bounded == set()


def test_jupyter_client_keeps_the_provisioner_that_forking_py_gives_it(tmp_path):
    async def scenario():
        kernel = ForkedKernel(
            kernel_spec_manager=OwnPython(), connection_file=str(tmp_path / "kernel.json")
        )
        ours = kernel.provisioner
        await kernel.pre_start_kernel()
        await kernel.cleanup_resources()
        assert kernel.provisioner is ours
        assert type(ours).__module__ == ForkedKernel.__module__

    run_in_own_loop(scenario())


def test_jupyter_client_looks_in_none_of_the_users_folders_for_kernels():
    assert OwnPython().kernel_dirs == []
