import re

import pytest
from playwright.sync_api import expect
from tabs import STILLNESS
from walking.reader import PHONE


@pytest.mark.parametrize("setup", ["material", "instant", "file", "mkdocs", "readthedocs"])
def test_following_a_place_marks_the_term_in_its_section(publish, visit, setup):
    page = visit(publish(setup).url("glossary/concepts"))
    page.locator("#kv").get_by_role("link", name="Sizes").click()
    expect(page.locator("#sizes")).to_be_in_viewport()
    expect(page.locator("mark.glossgen-mark")).to_have_text(["KV cache"])


def test_a_popovers_place_on_the_same_page_is_marked_too(publish, visit):
    page = visit(publish("material").url("part/one"))
    page.locator("a[data-term=kv]").hover()
    page.locator(".glossgen-popover").get_by_role("link", name="Sizes").click()
    expect(page.locator("mark.glossgen-mark")).to_have_text(["KV cache"])


def test_the_filter_shows_rows(publish, visit):
    page = visit(publish("material").url("glossary/concepts"))
    page.locator(".glossgen-filter input").fill("kv")
    row = page.locator(".glossgen-results > *").first
    expect(row).to_contain_text("Key-value cache (KV cache)")
    expect(row).to_contain_text("One › Sizes")
    expect(page.locator("#token")).to_be_hidden()
    expect(page.locator(".glossgen-legend")).to_be_visible()


def at_rest(strip):
    """A scroll takes a bar's name away, so its event must be over before the pointer arrives."""
    strip.evaluate("strip => strip.scrollIntoView({ block: 'center', behavior: 'instant' })")
    strip.page.evaluate(STILLNESS)
    return strip


@pytest.mark.parametrize(("setup", "path"), [("material", ""), ("mkdocs", ""), ("languages", "ar/")])
def test_the_bar_nearest_to_the_mouse_is_named(publish, visit, setup, path):
    page = visit(publish(setup).url(f"{path}glossary/concepts"))
    at_rest(page.locator("#kv .glossgen-strip")).hover()
    expect(page.locator(".glossgen-bar-name")).to_have_text("Part › One")
    at_rest(page.locator("#cache .glossgen-strip")).hover(position={"x": 120 if path else 8, "y": 10})
    expect(page.locator(".glossgen-bar-name")).to_have_text("Home")
    page.locator("h1").hover()
    expect(page.locator(".glossgen-bar-name")).to_have_count(0)


def test_a_tap_names_a_bar_among_the_filters_results(publish, visit):
    page = visit(publish("own").url("glossary/concepts") + "?q=tiling", **PHONE)
    strip = page.locator(".glossgen-results .glossgen-strip").first
    for x, name in ((0, "Foundations › Limits on speed"), (127, "Models › ")):
        at_rest(strip).tap(position={"x": x, "y": 10})
        expect(page.locator(".glossgen-bar-name")).to_contain_text(name)
        expect(page.locator(".glossgen-bar-name")).to_be_in_viewport(ratio=0.99)


def test_the_filter_finds_topics_and_rows_are_compact(publish, visit):
    page = visit(publish("own").url("glossary/concepts"))
    heights = page.locator(".glossgen-concept").evaluate_all("rows => rows.map(row => row.offsetHeight)")
    assert sum(heights) / len(heights) < 55
    page.locator(".glossgen-filter input").fill("hypothesis")
    expect(page.locator(".glossgen-results > .glossgen-concept").first).to_contain_text("Hypothesis-driven debugging")


def test_an_anchor_and_the_filter_reach_a_row_of_a_split_page(publish, visit):
    page = visit(publish("split").url("glossary/concepts") + "#token")
    expect(page).to_have_url(re.compile("concepts/t/#token$"))
    expect(page.locator(".glossgen-concept#token")).to_be_in_viewport()
    page.locator(".glossgen-filter input").fill("kv")
    page.locator(".glossgen-results a").first.click()
    expect(page.locator(".glossgen-concept#kv")).to_be_in_viewport()


@pytest.mark.parametrize("setup", ["material", "instant", "file", "mkdocs"])
def test_the_pages_can_be_filtered_by_a_term_and_the_address_keeps_the_query(publish, visit, setup):
    page = visit(publish(setup).url("glossary/chapters"))
    rows = page.locator(".glossgen-chapter:visible")
    total = rows.count()
    page.locator(".glossgen-filter input").fill("size keys val")
    expect(rows).to_have_count(1)
    expect(page.locator(".glossgen-filter output")).to_have_text(f"1 of {total} pages")
    expect(page).to_have_url(re.compile(r"\?q=size"))
    page.reload()
    expect(rows).to_have_count(1)
    expect(page).to_have_url(re.compile(r"\?q=size"))
    page.locator(".glossgen-filter input").fill("nothing like it")
    expect(page.locator(".glossgen-part:visible")).to_have_count(0)
    page.locator(".glossgen-filter input").fill("")
    expect(rows).to_have_count(total)
