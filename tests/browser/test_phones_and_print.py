import pytest
from playwright.sync_api import expect
from walking.reader import PHONE

RIGHT_EDGES = "cells => cells.map(cell => cell.getBoundingClientRect().right)"
# Whether the first character of some text is drawn to the left of the last.
RUNS_LEFT_TO_RIGHT = """element => {
  const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT, n => n.data.includes("+1") ? 1 : 3).nextNode();
  const left = (at) => { const r = new Range(); r.setStart(text, at); r.setEnd(text, at + 1); return r.getBoundingClientRect().left; };
  return left(text.data.indexOf("+")) < left(text.data.indexOf("+") + 1);
}"""


@pytest.mark.parametrize("setup", ["wide", "wide-mkdocs"])
def test_a_tables_rows_are_stacked_on_a_phone(publish, visit, setup):
    page = visit(publish(setup).url("glossary/categories"), **PHONE)
    cells = page.locator(".glossgen-table").first.locator("td")
    assert max(cells.evaluate_all(RIGHT_EDGES)) <= 360
    assert cells.nth(6).evaluate("cell => getComputedStyle(cell, '::before').content").startswith('"Column 6')


@pytest.mark.parametrize("setup", ["wide", "wide-mkdocs"])
def test_every_column_is_printed(publish, visit_alone, setup):
    page = visit_alone(publish(setup).url("glossary/categories"), viewport={"width": 680, "height": 900})
    page.emulate_media(media="print")
    cells = page.locator(".glossgen-table").first.locator("td")
    assert max(cells.evaluate_all(RIGHT_EDGES)) <= 680
    assert cells.evaluate_all("cells => cells.every(cell => cell.scrollWidth <= cell.clientWidth)")


@pytest.mark.parametrize(
    ("path", "rows"),
    [
        ("glossary/categories", "tbody tr"),
        ("glossary/chapters", ".glossgen-roles"),
        ("tokens", ".glossgen-key-terms dd"),
    ],
)
def test_no_printed_row_is_split(publish, visit_alone, path, rows):
    """Columns break as sheets do, and a script can see where."""
    page = visit_alone(publish("own").url(path))
    page.emulate_media(media="print")
    page.add_style_tag(content="article { height: 600px; columns: 1; column-fill: auto; column-width: 600px }")
    assert set(page.locator(rows).evaluate_all("rows => rows.map(row => row.getClientRects().length)")) == {1}


def test_a_long_formula_scrolls_by_itself(publish, visit):
    page = visit(publish("wide").url("glossary"), viewport=PHONE["viewport"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.locator(".glossgen-math-long").evaluate("formula => formula.scrollWidth > formula.clientWidth")


def test_the_letter_bar_stays_and_permalinks_show_to_touch(publish, visit):
    page = visit(publish("long").url("glossary") + "#word-30", **PHONE)
    expect(page.locator("#word-30 .headerlink")).to_have_css("opacity", "1")
    expect(page.locator(".glossgen-letters")).to_be_in_viewport(ratio=1)
    page.locator(".glossgen-letters").get_by_text("L").tap()
    expect(page.locator("h3#lord-0")).to_be_in_viewport()


def test_letter_pages_lead_to_their_neighbours(publish, visit):
    page = visit(publish("split").url("glossary/c"))
    expect(page.locator(".glossgen-steps a")).to_have_text(["Previous: A", "Next: D"])
    page.locator(".glossgen-steps [rel=next]").click()
    expect(page.locator("h3", has_text="Décodeur")).to_be_visible()


def test_a_name_of_signs_keeps_its_order_right_to_left(publish, visit):
    site = publish("languages-split")
    page = visit(site.url("ar/glossary"))
    assert page.locator("a#plus-1").evaluate(RUNS_LEFT_TO_RIGHT)
    page.locator(".glossgen-filter input").fill("+1")
    assert page.locator(".glossgen-results h2").first.evaluate(RUNS_LEFT_TO_RIGHT)
    page.locator(".md-search__input").fill("+1")
    assert page.locator(".glossgen-hits h1").first.evaluate(RUNS_LEFT_TO_RIGHT)
    page.goto(site.url("ar/glossary/symbols"))
    for selector in ("h3#plus-1", ".md-sidebar--secondary a[href='#plus-1']"):
        assert page.locator(selector).evaluate(RUNS_LEFT_TO_RIGHT)


def test_a_deprecated_entry_has_one_badge_in_the_filter(publish, visit):
    page = visit(publish("wide").url("glossary") + "?q=Wide")
    expect(page.locator(".glossgen-results h2")).to_have_text(["Wide"])
    assert page.locator(".glossgen-results").text_content().count("Deprecated") == 1
