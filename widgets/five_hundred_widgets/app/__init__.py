"""The `five-hundred` command, and the servers that it starts."""

import os
from importlib.resources import files
from pathlib import Path

LESSONS_FOLDER = Path(str(files("five_hundred_lessons")))
# A Jupyter data folder that holds the Voilà template and the JupyterLab extension.
JUPYTER_FOLDER = Path(__file__).parent / "jupyter"


def use_our_jupyter_folder() -> None:
    """Makes Jupyter look in `JUPYTER_FOLDER` before anywhere else."""
    folders = [str(JUPYTER_FOLDER), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, folders))
