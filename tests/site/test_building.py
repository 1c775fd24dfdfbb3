"""The `site` command, and the files that it writes."""

import gzip
import json
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from five_hundred import SetupError
from five_hundred.engine.rules import PRESETS
from five_hundred_widgets.app.command import main
from five_hundred_widgets.site import SITE_SOURCE, pages, toolchain
from five_hundred_widgets.site.folder import write_site
from tests.site.driving import PUBLISHED_AT


def refusal(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main(["site", *map(str, arguments)])
    return str(stopped.value)


def test_it_has_home_and_no_workshops(site):
    names = {path.name for path in site.glob("*.html")}
    assert {"index.html", "01-win-a-trick.html", "score-pad.html", "rules.html"} <= names
    assert not [name for name in names if "workshop" in name]


def test_a_page_has_its_first_step_drawn_and_a_preview(site):
    page = (site / "02-trumps-and-bowers.html").read_text(encoding="utf-8")
    first_step = page.split('<section class="step current">')[1].split("</section>")[0]
    assert 'href="#fh-5H"' in first_step
    # That is the felt of the notebook's stored pictures, which the site has no use for.
    assert "radialGradient" not in page
    assert '<meta property="og:title" content="Trumps and bowers">' in page
    assert f'<meta property="og:image" content="{PUBLISHED_AT}preview.png">' in page


@pytest.mark.parametrize("preset", PRESETS)
def test_the_rules_page_points_to_the_section_for_the_sites_preset(preset):
    release = pages.Release({"styles": {"path": ""}}, preset, "", "")
    page = pages.reading_pages(release, "", {})["rules.html"]
    (section,) = re.findall(r'start with the <a href="#(.*?)"', page)
    assert re.search(f'<h[23] id="{section}">', page)


def test_what_a_first_answer_waits_for_is_at_most_six_and_a_half_megabytes(site):
    later = ("extras", "network")
    assets = [path for path in (site / "assets").iterdir() if not path.name.startswith(later)]
    files = [*assets, site / "01-win-a-trick.html"]
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) <= 6_500_000


@pytest.mark.parametrize(
    "word", ["_makeSnapshot", "_loadSnapshot", "makeMemorySnapshot", "pyodide.asm.wasm"]
)
def test_pyodide_still_has_the_private_parts_that_only_the_worker_reaches_for(site, word):
    pyodide = toolchain.npm_packages() / "node_modules" / "pyodide"
    theirs = "".join(path.read_text(encoding="utf-8") for path in pyodide.glob("pyodide*.mjs"))
    if word not in theirs:
        pytest.fail(f"This Pyodide has no {word}, and web/worker.js leans on it.")
    ours = (SITE_SOURCE / "web").glob("*.js")
    assert [path.name for path in ours if word in path.read_text(encoding="utf-8")] == ["worker.js"]


def test_the_manifest_names_icons_of_the_sizes_that_they_are(site):
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    assert (manifest["start_url"], manifest["display"]) == ("./", "standalone")
    sizes = {icon["sizes"]: Image.open(site / icon["src"]).size for icon in manifest["icons"]}
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}


def test_each_library_that_is_found_in_pyodide_has_its_holder_and_terms(site):
    mit, bsd = "Permission is hereby granted", "Redistributions in binary form"
    # By a sign of the library in the WebAssembly.
    notices = {
        b"pyodide": ("Pyodide", "Mozilla", "Mozilla Public License Version 2.0"),
        b"PyObject": ("Python", "Python Software Foundation", "LICENSE AGREEMENT"),
        b"emscripten": ("Emscripten", "Emscripten authors", mit),
        b"mpd_": ("libmpdec", "Stefan Krah", bsd),
        b"ZSTD_": ("Zstandard", "Meta Platforms", bsd),
        b"expat_": ("Expat", "Thai Open Source", mit),
        b"ffi_call": ("libffi", "Anthony Green", mit),
        b"Hacl": ("HACL*", "INRIA", mit),
        b"mimalloc": ("mimalloc", "Daan Leijen", mit),
        b"BZ2_": ("bzip2", "Julian R Seward", "Redistribution and use"),
        b"inflate": ("zlib", "Mark Adler", "Permission is granted"),
    }
    (wasm,) = (gzip.decompress(path.read_bytes()) for path in site.glob("assets/wasm-*"))
    page = (site / "licences.html").read_text(encoding="utf-8")
    sections = dict(re.findall(r"<h2[^>]*>([^ <]+)(.*?)(?=<h2|</main>)", page, re.DOTALL))
    for sign, (name, holder, terms) in notices.items():
        assert sign in wasm
        assert holder in sections[name]
        assert terms in sections[name]
    assert "year&gt;" not in page


def test_it_names_no_folder_of_this_computer(site):
    folders = re.compile("|".join(re.escape(f"{path}/") for path in (Path.cwd(), Path.home())))
    for path in [*site.glob("*.html"), *site.glob("**/*.js")]:
        assert not folders.search(path.read_text(encoding="utf-8")), path


@pytest.mark.parametrize("theirs", ["index.html", "photos/nan.jpg", "assets/logo.png"])
def test_a_folder_with_other_files_is_refused_and_left_alone(tmp_path, theirs):
    (tmp_path / theirs).parent.mkdir(exist_ok=True)
    (tmp_path / theirs).write_text("mine")
    before = sorted(tmp_path.rglob("*"))
    assert f"holds {theirs.removesuffix('/nan.jpg')}, which is not part" in refusal(tmp_path)
    assert sorted(tmp_path.rglob("*")) == before
    assert "is a file" in refusal(tmp_path / theirs / "site")


def test_writing_again_removes_only_our_own_old_files(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "assets/old.js": b""})
    (tmp_path / "CNAME").write_text("500.example.org")
    write_site(tmp_path, {"index.html": b"2", "assets/new.js": b""})
    names = {path.name for path in tmp_path.rglob("*.*")} - {"five-hundred-site.json"}
    assert names == {"index.html", "new.js"}
    assert (tmp_path / "CNAME").exists()
    (tmp_path / "notes.txt").touch()
    with pytest.raises(SetupError, match=r"holds notes\.txt"):
        write_site(tmp_path, {})
    assert (tmp_path / "index.html").read_bytes() == b"2"


def test_all_that_is_missing_is_named_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    monkeypatch.setattr(toolchain, "find_spec", lambda _: None)
    monkeypatch.setattr(toolchain, "PYTHON_HEADERS", tmp_path)
    said = refusal(tmp_path / "site")
    assert all(words in said for words in ('pip install ".[site]"', "Node.js 20", "python3-dev"))
    assert not (tmp_path / "site").exists()


def test_unknown_rules_are_refused_with_the_choices(tmp_path):
    assert "quick-guide" in refusal(tmp_path, "--rules", "martian")
