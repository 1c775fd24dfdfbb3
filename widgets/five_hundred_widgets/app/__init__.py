"""The `five-hundred` command, and the servers that it starts."""

from importlib.resources import files
from pathlib import Path

LESSONS_FOLDER = Path(str(files("five_hundred_lessons")))
# A Jupyter data folder that holds the Voilà template.
JUPYTER_FOLDER = Path(__file__).parent / "jupyter"
