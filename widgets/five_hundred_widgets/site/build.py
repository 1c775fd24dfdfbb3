"""`five-hundred site`: puts the pages, the scripts and Python together, and writes them out."""

import base64
import gzip
import hashlib
import json
import shutil
import tempfile
from pathlib import Path
from zipfile import ZipFile

from five_hundred.records.links import preset_name
from five_hundred.records.preset_names import preset_called
from five_hundred_widgets.app.extra_notebooks import course_with
from five_hundred_widgets.library import glossary_terms
from five_hundred_widgets.site import SITE_SOURCE, pages
from five_hundred_widgets.site.folder import own_files, write_site
from five_hundred_widgets.site.notices import pyodide_notices
from five_hundred_widgets.site.python_bundles import library_licences, python_bundles
from five_hundred_widgets.site.toolchain import check_tools, npm_packages, run

NEXT = """Any file host can serve it. It works offline from an https address, or from localhost.
To look at it here, run this and open http://localhost:8000/
    python -m http.server --bind 127.0.0.1 --directory {}"""


def build_site(folder: Path, rules: str, url: str = "", notebooks: Path | None = None) -> None:
    """Writes the site to `folder`. `rules` is the preset that its learners start with."""
    preset = preset_name(preset_called(rules))
    assert preset
    # Whatever would refuse the build does so before the slow part.
    own_files(folder)
    with course_with(notebooks) as lessons:
        check_tools()
        packages = npm_packages()
        # Below node_modules, so that the scripts can import what is there.
        with tempfile.TemporaryDirectory(dir=packages) as work:
            files = _Build(Path(work), packages / "node_modules").files(lessons, preset, url)
    print(write_site(folder, files))
    print(NEXT.format(f'"{folder}"' if " " in str(folder) else folder))


class _Build:
    """One build, with a `work` folder of its own."""

    def __init__(self, work: Path, node_modules: Path) -> None:
        self.work = work
        self.node_modules = node_modules
        for part in ("site/node", "site/web", "static", "app/jupyter/voila"):
            shutil.copytree(SITE_SOURCE.parent / part, work / part, copy_function=shutil.copyfile)
        self.scripts = work / "site" / "node"
        self.glossary = work / "glossary.json"
        self.glossary.write_text(json.dumps(glossary_terms()), encoding="utf-8")
        self.joined = work / "joined"
        self.bundles = python_bundles(self.scripts)

    def files(self, lessons: Path, rules: str, url: str) -> dict[str, bytes]:
        """Every file of the site, by its path."""
        # Pillow is in the site extra, whose absence has been explained by now.
        from five_hundred_widgets.site.pictures import pictures

        print("Drawing the pages.", flush=True)
        run("Joining the scripts", "node", self.scripts / "bundle.js", self.glossary, self.joined)
        files: dict[str, bytes] = {}
        assets: dict[str, dict[str, object]] = {}
        for name, data in self._assets().items():
            role, suffix = name.split(".")
            path = f"assets/{role}-{hashlib.sha256(data).hexdigest()[:16]}.{suffix}"
            files[path] = data
            assets[role] = {"path": path, "size": len(data)}

        early_script = (self.joined / "early.js").read_text(encoding="utf-8")
        release = pages.Release(assets, rules, url, early_script)
        files |= self._drawn(pages.lesson_pages(release, lessons))
        files["00-home.html"] = files["index.html"]
        texts = pages.reading_pages(release, self._pyodide_version(), self._licences())
        texts["manifest.webmanifest"] = pages.manifest()
        files |= {name: text.encode() for name, text in texts.items()}
        files |= pictures()
        files["sw.js"] = self._service_worker(files)
        # Without this, GitHub Pages would run the folder through Jekyll.
        files[".nojekyll"] = b""
        return files

    def _assets(self) -> dict[str, bytes]:
        """A .bin is gzipped. If it were named .gz, some hosts would have the browser unzip it."""
        pyodide = self.node_modules / "pyodide"
        return {
            "script.js": (self.joined / "main.js").read_bytes(),
            "worker.js": (self.joined / "worker.js").read_bytes(),
            "styles.css": pages.all_styles().encode(),
            "runtime.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
            "wasm.bin": gzip.compress((pyodide / "pyodide.asm.wasm").read_bytes(), 7, mtime=0),
            "standard.bin": (self.bundles / "standard").read_bytes(),
            "course.bin": (self.bundles / "course").read_bytes(),
            "network.bin": (self.bundles / "network").read_bytes(),
            "extras.bin": (self.bundles / "extras").read_bytes(),
        }

    def _drawn(self, html: dict[str, str]) -> dict[str, bytes]:
        for name, text in html.items():
            (self.work / name).write_bytes(text.encode())
        ZipFile(empty_zip := self.work / "empty.zip", "w").close()
        arguments = (self.scripts / "draw.js", self.bundles, self.glossary, empty_zip)
        run("Drawing the pages", "node", *arguments, *html, folder=self.work)
        return {name: (self.work / name).read_bytes() for name in html}

    def _pyodide_version(self) -> str:
        return str(json.loads((self.node_modules / "pyodide/package.json").read_bytes())["version"])

    def _licences(self) -> dict[str, str]:
        nanotar = (self.node_modules / "nanotar" / "LICENSE").read_text(encoding="utf-8")
        return pyodide_notices() | library_licences() | {"nanotar": nanotar}

    def _service_worker(self, files: dict[str, bytes]) -> bytes:
        hashes = {
            path: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
            for path, data in sorted(files.items())
        }
        script = (self.joined / "service_worker.js").read_bytes()
        return f"const RELEASE = {json.dumps(hashes, indent=0)};\n".encode() + script
