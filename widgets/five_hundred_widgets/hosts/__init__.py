"""What carries scenes to the browser, and messages back.

`interface` says all that the panels ask of a host. `jupyter` meets it with anywidget, and
`browser` meets it on the static site, where Python itself runs in the browser.
"""

import os
from typing import TYPE_CHECKING

# The site's worker sets this variable to "browser".
HOST_SETTING = "FIVE_HUNDRED_HOST"

if TYPE_CHECKING:
    from five_hundred_widgets.hosts.interface import Answerable, Output, Storage
elif os.environ.get(HOST_SETTING) == "browser":
    from five_hundred_widgets.hosts.browser import BrowserOutput as Output
    from five_hundred_widgets.hosts.browser import BrowserStorage as Storage
    from five_hundred_widgets.hosts.interface import Answerable
else:
    from five_hundred_widgets.hosts.jupyter import JupyterAnswerable as Answerable
    from five_hundred_widgets.hosts.jupyter import JupyterOutput as Output
    from five_hundred_widgets.hosts.jupyter import JupyterStorage as Storage

__all__ = ["Answerable", "Output", "Storage"]
