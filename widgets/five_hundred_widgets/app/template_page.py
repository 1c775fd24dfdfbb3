"""Pages that are made from our Voilà template, but have no notebook."""

from tornado.web import HTTPError
from voila.handler import BaseVoilaHandler


class TemplatePage(BaseVoilaHandler):  # type: ignore[misc]
    """Can `render_template`, and shows errors in the course's own look."""

    def initialize(self) -> None:
        self.voila_configuration = self.settings["voila"].voila_configuration


class NoSuchPage(TemplatePage):
    """Answers every address that is not ours."""

    def get(self) -> None:
        raise HTTPError(404)
