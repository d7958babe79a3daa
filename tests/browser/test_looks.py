import gzip

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

OURS = ".glossgen, .glossgen-term, .glossgen-popover, .glossgen-hits, .glossgen-key-terms, .glossgen-embed, .glossgen-table"


def violations(page):
    found = Axe().run(page, context=OURS).response["violations"]
    return [
        (violation["id"], violation["nodes"][0]["html"], violation["nodes"][0]["failureSummary"]) for violation in found
    ]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("url", ["glossary", "glossary/concepts", "glossary/chapters", "glossary/categories"])
def test_generated_pages_are_accessible_and_fit_a_phone(publish, visit, scheme, url):
    page = visit(publish("own").url(url), color_scheme=scheme, viewport={"width": 360, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert violations(page) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_popover_search_and_filter_are_accessible(publish, visit, scheme):
    page = visit(publish("own").url("inference"), color_scheme=scheme)
    page.locator("a.glossgen-term").first.hover()
    expect(page.locator(".glossgen-popover")).to_be_visible()
    assert violations(page) == []
    page.goto(publish("own").url("glossary") + "?q=softmax")
    expect(page.locator(".glossgen-results h2").first).to_be_visible()
    assert violations(page) == []
    page.locator(".md-search__input").fill("warp")
    expect(page.locator(".glossgen-hits a").first).to_be_visible()
    page.wait_for_function("document.getAnimations().length === 0")
    assert violations(page) == []


def test_term_links_differ_by_more_than_colour_and_print_plainly(publish, visit):
    page = visit(publish("material").url())
    expect(page.locator("a.glossgen-term")).to_have_css("text-decoration-style", "dotted")
    page.emulate_media(media="print")
    expect(page.locator("a.glossgen-term")).to_have_css("text-decoration-line", "none")


def test_script_and_style_are_small(publish):
    assets = list((publish("material").site.output / "glossary/assets").glob("glossgen.*"))
    assert len(assets) == 2
    assert sum(len(gzip.compress(path.read_bytes())) for path in assets) < 20_000
