"""What axe finds in the parts of a page that glossgen wrote."""

from axe_playwright_python.base import AXE_SCRIPT

OURS = ".glossgen, .glossgen-term, .glossgen-popover, .glossgen-hits, .glossgen-key-terms, .glossgen-embed, .glossgen-table"
# Themes give these pale colours to every link or code span on the site.
_THEMES_OWN_COLOURS = {
    "a link on mkdocs": "#2fa4e7",
    "a link on readthedocs": "#2980b9",
    "code on readthedocs": "#e74c3c",
    "a link under the pointer on Material": "#526cfe",
}
_RUN = """async (ours) => {
  if (!document.querySelector(ours)) return [];
  const { violations } = await axe.run(ours, { resultTypes: ["violations"], preload: false, iframes: false });
  return violations.flatMap(({ id, impact, nodes }) =>
    nodes.map((node) => ({ id, impact, html: node.html, why: node.failureSummary.replace(/\\s+/g, " ") })));
}"""


def violations(page, within=OURS):
    """One of each kind, with its `id`, `impact`, `html` and `why`."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE_SCRIPT)
    by_kind = {found["id"]: found for found in page.evaluate(_RUN, within) if not _is_the_themes(found)}
    return list(by_kind.values())


def serious_violations(page, within=OURS):
    return [found for found in violations(page, within) if found["impact"] in ("serious", "critical")]


def _is_the_themes(violation):
    return any(f"foreground color: {colour}" in violation["why"] for colour in _THEMES_OWN_COLOURS.values())
