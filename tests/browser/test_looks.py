import gzip

from playwright.sync_api import expect
from walking.accessibility import violations
from walking.reader import PHONE

VIEWS = ["glossary", "glossary/concepts", "glossary/chapters", "glossary/categories"]


def test_our_own_glossary_fits_a_phone(publish, visit):
    site = publish("own")
    page = visit(site.url(), **PHONE)
    for view in VIEWS:
        page.goto(site.url(view))
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, view


def test_generated_pages_are_accessible_in_the_dark(publish, visit):
    """The walk checks the light scheme, and only for serious findings."""
    site = publish("wide-dark")
    page = visit(site.url(), **PHONE)
    for view in VIEWS:
        page.goto(site.url(view))
        assert violations(page) == [], view


def test_popover_search_and_filter_are_accessible_in_the_dark(publish, visit):
    page = visit(publish("own").url("inference"), color_scheme="dark")
    page.locator("a.glossgen-term").first.hover()
    expect(page.locator(".glossgen-popover")).to_be_visible()
    assert violations(page) == []
    page.goto(publish("own").url("glossary") + "?q=softmax")
    expect(page.locator(".glossgen-results h2").first).to_be_visible()
    assert violations(page) == []
    page.locator(".md-search__input").fill("warp")
    expect(page.locator(".glossgen-hits a").first).to_be_visible()
    page.wait_for_function("document.getAnimations().length === 0")
    assert violations(page, ".glossgen-hits") == []


def test_term_links_differ_by_more_than_colour_and_print_plainly(publish, visit_alone):
    page = visit_alone(publish("material").url())
    expect(page.locator("a.glossgen-term")).to_have_css("text-decoration-style", "dotted")
    page.emulate_media(media="print")
    expect(page.locator("a.glossgen-term")).to_have_css("text-decoration-line", "none")


def test_script_and_style_are_small(publish):
    assets = list((publish("material").site.output / "glossary/assets").glob("glossgen.*"))
    assert len(assets) == 2
    assert sum(len(gzip.compress(path.read_bytes())) for path in assets) < 20_000
