"""A link to where a term is taught shows the term, and Back returns to where the reader was."""

import re
from functools import cache

import pytest
from playwright.sync_api import expect
from support import Site, in_each_setup

FILLER = "Some words that only take up room, as the text of a real chapter would.\n\n" * 40
CHAPTER = f"""# Engines

{FILLER}
## Strokes

{FILLER}
The **piston** moves.

{FILLER}
## Gears

??? note "Aside"

    A flywheel stores it.

=== "First"

    Nothing.

=== "Second"

    A camshaft turns, and so does the [[piston]].

{FILLER}
## Wear

Each piston wears.

{FILLER}
"""
TERMS = [
    {"term": "Piston", "chapters": "engines.md#strokes"},
    {"term": "Flywheel", "chapters": "engines.md#gears"},
    {"term": "Camshaft", "chapters": "engines.md#gears"},
    *(f"Widget {number}" for number in range(20)),
]
FEATURES = {
    "instant": ["navigation.instant"],
    "tracking": ["navigation.instant", "navigation.tracking"],
    "tabs": ["navigation.tabs", "navigation.tabs.sticky"],
}
IS_UNCOVERED = """(element) => {
  const box = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + 4));
}"""


@pytest.fixture(scope="module")
def address(served):
    @cache
    def address(setup):
        site = Site(served.folder / f"teaching-{setup}")
        words = setup.split("-")
        features = [feature for word in words for feature in FEATURES.get(word, [])]
        theme = {"name": "material", "font": False, "features": features}
        languages = [{"locale": "en", "name": "English", "default": True}, {"locale": "es", "name": "Español"}]
        i18n = [{"i18n": {"languages": languages}}] if "languages" in words else []
        site.configure(
            site_url=served.address_of(site),
            theme={"name": "mkdocs", "highlightjs": False} if "mkdocs" in words else theme,
            plugins=["search", {"glossgen": {"term_pages": True, "propose": True}}, *i18n],
            repo_url="https://github.com/o/r",
            markdown_extensions=["pymdownx.details", {"pymdownx.tabbed": {"alternate_style": True}}],
        )
        site.terms(*TERMS).write("docs/engines.md", CHAPTER)
        # mkdocs-static-i18n warns that its links go stale under instant navigation.
        site.build_on("zensical") if "zensical" in words else site.build(strict=not i18n)
        return served.address_of(site)

    return address


def rest(page):
    """Let the theme's own timers run, since what is tested is that they undo nothing."""
    page.wait_for_timeout(700)


def expect_uncovered(page, locator):
    expect(locator).to_be_in_viewport()
    rest(page)
    assert locator.evaluate(IS_UNCOVERED)


def expect_mark(page, text):
    expect_uncovered(page, page.locator("mark.glossgen-mark", has_text=text).first)


def leave_by(page, link):
    """Gives the link's place in the window. Playwright may scroll before it clicks."""
    link.evaluate("link => link.addEventListener('click', () => sessionStorage.y = link.getBoundingClientRect().y)")
    link.click()
    return page.evaluate("Number(sessionStorage.y)")


def expect_at(page, locator, top):
    expect(locator).to_be_in_viewport()
    rest(page)
    assert locator.bounding_box()["y"] == pytest.approx(top, abs=2)


@in_each_setup("plain", "instant", "mkdocs", "zensical-instant")
def test_the_term_is_shown_far_below_its_heading_in_a_fold_and_in_a_tab(address, visit, setup):
    page = visit(address(setup))
    for term, link in [("piston", "Strokes"), ("piston", "Engines"), ("flywheel", "Gears"), ("camshaft", "Gears")]:
        page.goto(f"{address(setup)}glossary/#{term}")
        page.locator(f".glossgen-entry:has(#{term}) .glossgen-about > dl").get_by_role("link", name=link).click()
        expect_mark(page, term)


def test_a_term_page_shows_the_term_too(address, visit):
    page = visit(address("instant") + "glossary/terms/piston/")
    page.locator(".md-search__input").press_sequentially("engines")  # Material reads its box only when a key goes up
    expect(page.locator(".md-search-result article").first).to_be_attached()  # which is not the page's text
    page.keyboard.press("Escape")
    page.locator(".glossgen-fields").get_by_role("link", name="Strokes").click()
    expect_mark(page, "piston")


@in_each_setup("plain", "instant", "tracking", "zensical-instant")
@pytest.mark.parametrize("link", ["Engines", "Strokes"])
def test_a_place_on_this_page_is_shown_and_back_stays_in_the_chapter(address, visit, setup, link):
    page = visit(address(setup) + "engines/#strokes")
    term = page.locator("#wear + p a")
    term.scroll_into_view_if_needed()
    rest(page)
    term.hover()
    top = term.bounding_box()["y"]
    page.locator(".glossgen-popover").get_by_role("link", name=link).click()
    expect_mark(page, "piston")
    page.go_back()
    expect_at(page, term, top)


@in_each_setup("instant", "tracking", "zensical-instant")
def test_back_with_a_popover_open_finds_the_folds_and_tabs_and_forward_the_entry(address, visit, setup):
    page = visit(address(setup) + "engines/")
    page.get_by_text("Aside").click()
    page.locator("label", has_text="Second").click()
    term = page.locator(".tabbed-set a[data-term=piston]")
    rest(page)
    top = leave_by(page, term)
    expect_uncovered(page, page.locator("h3#piston"))
    name = page.locator("h3#widget-3")
    page.mouse.wheel(0, 1)
    name.evaluate("name => name.scrollIntoView()")
    rest(page)
    name_top = name.bounding_box()["y"]
    page.go_back()
    expect_at(page, term, top)
    term.hover()
    expect(page.locator(".glossgen-popover")).to_be_visible()
    page.go_forward()
    expect_at(page, name, name_top)
    page.go_back()
    expect_at(page, term, top)
    expect(page.get_by_text("stores it")).to_be_visible()


@pytest.mark.parametrize("setup", ["tabs", "tabs-instant", "zensical-tabs-instant"])
def test_an_entry_clears_sticky_tabs_and_stays_put_on_each_return(address, visit, setup):
    page = visit(address(setup) + "glossary/#piston")
    name = page.locator("h3#piston bdi")
    expect_uncovered(page, name)
    top = name.bounding_box()["y"]
    for _ in range(2):
        page.locator(".glossgen-about > dl").get_by_role("link", name="Strokes").click()
        expect(page.locator("mark.glossgen-mark")).to_be_in_viewport()
        page.go_back()
        expect_at(page, name, top)


def test_the_language_menu_follows_instant_navigation_to_a_chapter(address, visit):
    base = address("instant-languages")
    page = visit(base + "glossary/")
    page.locator(".glossgen-about > dl").get_by_role("link", name="Strokes").click()
    expect(page.locator("h1")).to_contain_text("Engines")
    page.locator(".md-select a[hreflang=es]").evaluate("link => link.click()")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page).to_have_url(base + "es/engines/")


@pytest.mark.parametrize("setup", ["instant", "zensical-instant"])
def test_a_link_that_changes_only_the_query_is_followed(address, visit, setup):
    page = visit(address(setup) + "glossary/")
    page.locator(".glossgen-filter input").fill("piston")
    expect(page).to_have_url(re.compile("q=piston"))
    page.locator(".glossgen-views").get_by_role("link", name="A to Z").click()
    expect(page.locator("h3#flywheel")).to_be_visible()
    page.go_back()
    expect(page.locator(".glossgen-results h2").first).to_have_text("Piston")


def test_the_query_outlasts_an_anchor_that_the_theme_added(address, visit):
    page = visit(address("tracking") + "glossary/?q=flywheel#widget-3")
    expect(page.locator(".glossgen-results h2").first).to_have_text("Flywheel")
    page.evaluate("history.replaceState(null, '', '?q=camshaft#widget-3')")
    page.reload()
    expect(page.locator(".glossgen-results h2").first).to_have_text("Camshaft")
    expect(page).to_have_url(re.compile("q=camshaft"))


def test_the_offer_to_propose_works_on_the_form(address, visit):
    page = visit(address("instant") + "glossary/propose/")
    page.locator(".md-search__input").click()
    page.locator(".md-search__input").fill("sprocket")
    page.get_by_role("link", name="Propose a term: sprocket").click()
    expect(page.locator("article [name=term]")).to_have_value("sprocket")
