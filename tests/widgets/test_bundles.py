"""JupyterLab and Voilà run the committed bundles, so those must be made from today's scripts."""

import json
from hashlib import sha256

from five_hundred_widgets.library import STATIC


def check_bundles():
    made_from = json.loads((STATIC / "bundles/sources.json").read_bytes())
    now = {path.name: sha256(path.read_bytes()).hexdigest() for path in STATIC.glob("*.js")}
    changed = [name for name in made_from if now.get(name) != made_from[name]]
    assert not changed, f"Run `npm run bundle`, since these have changed: {', '.join(changed)}"
    return set(now) - set(made_from)


def test_the_bundles_are_current_and_leave_out_only_the_widgets_own_scripts():
    assert check_bundles() == {"library.js", "panel.js"}
