"""The charts' scripts and styles alone, with the widest figures that a game can have."""

from pathlib import Path

import five_hundred_widgets
from tests.browser.driving import PHONE
from tools.file_host import hosting

STATIC = Path(five_hundred_widgets.__file__).parent / "static"
DRAW = """async address => {
  const { chartView, smallChartView } = await import(address);
  const small = (values) => smallChartView({
    summary: "", lines: [{ name: "", values }], marked: 0, threshold: 0, threshold_label: "0",
    low: null, high: null, ends: ["", ""],
  });
  document.body.replaceChildren(
    small([-144.2, 80]), small([-1040.5, 1040.5]), chartView([["Us", [0, -520, -1040]]], 1000),
  );
}"""
LEFT_EDGES = "texts => texts.map(text => [text.textContent, text.getBBox().x])"


def test_no_figure_on_an_axis_is_cut_off(visit):
    page = visit(viewport=PHONE)
    with hosting(STATIC) as host:
        page.goto(f"{host.url}chart.js")
        page.evaluate(DRAW, f"{host.url}chart.js")
    for styles in ("scores.css", "side_panels.css"):
        page.add_style_tag(path=STATIC / styles)
    page.add_style_tag(content="body { font-family: Verdana, 'DejaVu Sans', sans-serif; }")
    edges = dict(page.locator("text").evaluate_all(LEFT_EDGES))
    assert {"−144.2", "−1040.5", "−1000"} <= edges.keys()
    assert min(edges.values()) >= 0
