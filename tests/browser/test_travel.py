"""Arriving at an entry, and coming back."""

import re

import pytest
from playwright.sync_api import expect
from support import REPOSITORY, in_both_browsers

PHONE = {"viewport": {"width": 360, "height": 640}}


def rest(page, milliseconds=1500):
    """Let the theme's own timers run, since what is tested is that they undo nothing."""
    page.wait_for_timeout(milliseconds)


def expect_uncovered(locator):
    expect(locator).to_be_in_viewport()
    assert locator.evaluate(
        "e => { const b = e.getBoundingClientRect(); return e.contains(document.elementFromPoint(b.x + b.width / 2, b.y + 4)); }"
    )


@in_both_browsers
@pytest.mark.parametrize("setup", ["long", "long-instant"])
def test_each_look_up_on_a_phone_moves_to_its_entry(publish, visit, setup):
    page = visit(publish(setup).url("glossary"), **PHONE)
    for query, anchor in [("word 20", "word-20"), ("lord 7", "lord-7"), ("lord 7", "lord-7")]:
        page.evaluate("scrollTo(0, 300)")
        page.locator("label.md-header__button[for=__search]").click()
        page.locator(".md-search__input").fill(query)
        expect(page.locator("body")).to_have_attribute("data-md-scrolllock", "")
        page.locator(f".glossgen-hits a[href$='#{anchor}']").click()
        rest(page)
        expect_uncovered(page.locator(f"h3#{anchor}"))


@in_both_browsers
def test_the_mkdocs_themes_dialog_closes(publish, visit):
    page = visit(publish("mkdocs").url("glossary"))
    page.get_by_role("link", name="Search").click()
    expect(page.locator("#mkdocs-search-query")).to_be_focused()
    page.locator("#mkdocs-search-query").fill("token")
    page.locator(".glossgen-hits a").first.click()
    expect(page.locator("#mkdocs_search_modal")).to_be_hidden()
    expect(page.locator("h3#token")).to_be_in_viewport()


@in_both_browsers
@pytest.mark.parametrize("setup", ["languages", "languages-split"])
def test_switching_language_keeps_the_entry(publish, visit, setup):
    site = publish(setup)
    page = visit(site.url("glossary") + "#token")
    for language, name in [("ar", "رمز"), ("en", "Token")]:
        expect(page.locator("h3#token")).to_be_in_viewport()
        page.locator(f".md-select a[hreflang={language}]").evaluate("link => link.click()")
        expect(page.locator("h3#token")).to_contain_text(name)
    expect(page.locator("h3#token")).to_be_in_viewport()


def test_without_the_script_a_letter_page_switches_to_a_page_that_exists(publish):
    assert (
        publish("languages-split").site.soup("ar/glossary/ر").select_one("a[hreflang=en]")["href"]
        == "../../../glossary/"
    )


@in_both_browsers
@pytest.mark.parametrize("setup", ["material", "instant", "zensical-instant"])
def test_back_from_the_full_entry_returns_the_focus_to_the_term(publish, visit, setup):
    page = visit(publish(setup).url("part/one"))
    term = page.locator("a.glossgen-term[data-term=token]")
    page.keyboard.press("Tab")
    term.focus()
    expect(page.locator(".glossgen-popover")).to_contain_text("A piece of text")
    page.keyboard.press("ArrowDown")
    page.get_by_role("link", name="Full entry").press("Enter")
    expect(page.locator("h3#token")).to_be_in_viewport()
    page.evaluate("history.back()")
    page.wait_for_function("document.activeElement?.dataset.term === 'token'")


@pytest.mark.parametrize("setup", ["long", "long-instant", "split", "split-tracking"])
def test_back_to_filter_results_keeps_the_place_and_what_more_showed(publish, visit, setup):
    page = visit(publish(setup).url("glossary"))
    page.locator(".glossgen-filter input").fill("word")
    page.get_by_role("button", name=re.compile(r"\d+ more")).click()
    result = page.locator(".glossgen-results h2 a").nth(33)
    result.scroll_into_view_if_needed()
    rest(page)
    page.evaluate("addEventListener('click', () => sessionStorage.top = scrollY, true)")
    name = result.text_content()
    result.click()
    expect(page.locator("h3", has_text=name)).to_be_in_viewport()
    page.go_back()
    expect(page.locator(".glossgen-results h2")).to_have_count(40)
    rest(page)
    assert page.evaluate("scrollY") == pytest.approx(page.evaluate("Number(sessionStorage.top)"), abs=2)


@pytest.mark.parametrize("query", ["?q=cache", "?category=memory"])
@pytest.mark.parametrize("options", [PHONE, {}])
def test_a_shared_filter_link_opens_at_the_filter(publish, visit, query, options):
    page = visit(publish("long").url("glossary") + query, **options)
    expect(page.locator(".glossgen-results h2").first).to_be_in_viewport()
    rest(page)
    expect_uncovered(page.locator(".glossgen-filter input"))


def test_the_manuals_example_address_works(publish, visit):
    [address] = re.findall(r"`(glossary/\?[^`]+)`", (REPOSITORY / "docs/reading.md").read_text("utf-8"))
    page = visit(publish("own").base + address)
    expect(page.locator(".glossgen-results h2").first).to_be_visible()
    expect(page.locator(".glossgen-filter select")).to_have_value(address.rpartition("=")[2])


@in_both_browsers
def test_back_from_an_entry_under_anchor_tracking(publish, visit):
    site = publish("split-tracking")
    page = visit(site.url("glossary"))
    page.locator("a#word-200").scroll_into_view_if_needed()
    rest(page)  # if Material tracks this scroll while the next page loads, it adds an entry to the history
    page.locator("a#word-200").click()
    expect(page.locator("h3#word-200")).to_be_in_viewport()
    rest(page)
    page.route("**/glossary/", lambda route: (rest(page, 700), route.continue_()))  # a slow network
    page.evaluate("history.back()")
    rest(page, 2500)
    expect(page.locator("a#word-200")).to_be_in_viewport()


@in_both_browsers
@pytest.mark.parametrize("setup", ["split", "split-tracking", "split-zensical-instant"])
def test_an_address_on_the_overview_lands_on_its_entry(publish, visit, setup):
    site = publish(setup)
    page = visit(site.url("glossary") + "#word-200")
    expect(page.locator("h3#word-200")).to_be_in_viewport()
    rest(page)
    expect_uncovered(page.locator("h3#word-200"))
    page.goto(site.url())
    page.get_by_role("link", name="an old link").click()
    expect(page.locator("h3#lord-200")).to_be_in_viewport()
    rest(page)
    expect_uncovered(page.locator("h3#lord-200"))
