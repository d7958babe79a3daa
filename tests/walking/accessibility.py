"""What axe finds in the parts of a page that glossgen wrote."""

from walking.hosting import AXE_PATH

OURS = ".glossgen, .glossgen-term, .glossgen-popover, .glossgen-hits, .glossgen-key-terms, .glossgen-embed, .glossgen-table"
# Themes give these pale colours to every link or code span on the site.
_THEMES_OWN_COLOURS = {
    "a link on mkdocs": "#2fa4e7",
    "a link under the pointer on mkdocs": "#2683b9",
    "a link on readthedocs": "#2980b9",
    "code on readthedocs": "#e74c3c",
    "a link under the pointer on Material": "#526cfe",
}
_MILD = ("minor", "moderate")
# A rule's impact is that of all its findings, so a rule whose findings would be ignored need not run.
_RUN = """async ({ ours, ignored }) => {
  const unwanted = axe.getRules().filter(({ ruleId }) => ignored.includes(axe.utils.getRule(ruleId).impact));
  const rules = Object.fromEntries(unwanted.map(({ ruleId }) => [ruleId, { enabled: false }]));
  const { violations } = await axe.run(ours, { rules, resultTypes: ["violations"], preload: false, iframes: false });
  return violations.flatMap(({ id, impact, nodes }) =>
    nodes.map((node) => ({ id, impact, html: node.html, why: node.failureSummary.replace(/\\s+/g, " ") })));
}"""


def violations(page, within=OURS, ignored=()):
    """One of each kind, with its `id`, `impact`, `html` and `why`."""
    if not page.evaluate("ours => document.querySelector(ours) !== null", within):
        return []
    if page.evaluate("typeof axe") == "undefined":
        page.add_script_tag(url=AXE_PATH)  # the browser compiles a script with an address once for all pages
    findings = page.evaluate(_RUN, {"ours": within, "ignored": list(ignored)})
    by_kind = {found["id"]: found for found in findings if not _is_the_themes(found)}
    return list(by_kind.values())


def serious_violations(page, within=OURS):
    return [found for found in violations(page, within, _MILD) if found["impact"] in ("serious", "critical")]


def _is_the_themes(violation):
    return any(f"foreground color: {colour}" in violation["why"] for colour in _THEMES_OWN_COLOURS.values())
