"""Voilà's settings on Binder. postBuild installs this as voila.py."""

from five_hundred_widgets.app.handlers import before_launch

c = get_config()  # noqa: F821

c.VoilaConfiguration.template = "five-hundred"
c.VoilaConfiguration.prelaunch_hook = before_launch
