import re

import pytest
from playwright.sync_api import expect
from support import in_both_browsers, in_each_setup

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def term(page, id):
    return page.locator(f"a.glossgen-term[data-term={id}]").first


@in_each_setup("file", "readthedocs")
def test_hover_shows_the_definition_and_its_links_work(publish, visit, setup):
    site = publish(setup)
    page = visit(site.url())
    term(page, "cache").hover()
    popover = page.locator(".glossgen-popover")
    expect(popover).to_contain_text("A fast store.")
    page.get_by_role("link", name="on", exact=True).click()
    term(page, "kv").hover()
    expect(popover.locator("math")).to_be_visible()
    expect(popover.locator("code")).to_have_text("float16")
    expect(popover).to_contain_text("Introduced in One › Sizes")
    expect(popover).not_to_contain_text("evicted")
    popover.hover()
    popover.get_by_role("link", name="Full entry").click()
    expect(page.locator("h3#kv")).to_be_in_viewport()
    expect(popover).to_be_hidden()


@in_both_browsers
def test_it_stays_while_the_pointer_is_on_it_and_goes_when_that_leaves(publish, visit_alone):
    page = visit_alone(publish("material").url())
    page.clock.install()
    popover = page.locator(".glossgen-popover")
    term(page, "cache").hover()
    popover.hover()
    page.clock.run_for(5000)
    expect(popover).to_be_visible()
    page.locator("h1").hover()
    expect(popover).to_be_hidden()


@in_each_setup("material", "zensical")
def test_keyboard(publish, visit, setup):
    page = visit(publish(setup).url("part/one"))
    popover = page.locator(".glossgen-popover")
    page.keyboard.press("Tab")
    term(page, "kv").focus()
    expect(popover).to_be_visible()
    expect(popover).to_contain_text("Press ↓")
    page.keyboard.press("ArrowDown")
    expect(popover.get_by_role("link", name="Token")).to_be_focused()
    page.keyboard.press("Escape")
    expect(popover).to_be_hidden()
    expect(term(page, "kv")).to_be_focused()


@pytest.mark.parametrize("setup", ["material", "instant", "zensical"])
def test_a_first_tap_opens_it_on_screen_and_a_second_follows_the_link(publish, visit, setup):
    page = visit(publish(setup).url("part/one"), **PHONE)
    popover = page.locator(".glossgen-popover")
    term(page, "token").tap()
    expect(popover).to_be_in_viewport(ratio=1)
    assert page.url.endswith("part/one/")
    page.locator("h1").tap()
    expect(popover).to_be_hidden()
    term(page, "kv").tap()
    expect(popover).to_be_in_viewport(ratio=1)
    term(page, "kv").tap()
    expect(page).to_have_url(re.compile("glossary/#kv$"))


@pytest.mark.parametrize("setup", ["material", "split"])
def test_generated_pages_have_popovers_too(publish, visit, setup):
    page = visit(publish(setup).url("glossary/chapters"))
    term(page, "token").hover()
    expect(page.locator(".glossgen-popover")).to_contain_text("A piece of text.")


def test_a_chapter_loads_only_its_own_definitions_and_only_on_use(publish, visit_alone):
    page = visit_alone(publish("material").url())
    assert page.evaluate("performance.getEntriesByType('resource').filter(r => r.name.includes('/data/')).length") == 0
    with page.expect_response("**/data/*") as response:
        term(page, "cache").hover()
    assert "A fast store" in response.value.text()
    assert "A piece of text" not in response.value.text()


def test_links_work_without_javascript(publish, visit_alone):
    page = visit_alone(publish("material").url("part/one"), java_script_enabled=False)
    term(page, "kv").click()
    expect(page.locator("h3#kv")).to_be_in_viewport()
    expect(page.locator(".glossgen-filter")).to_be_hidden()


@in_both_browsers
def test_a_term_is_one_tab_stop_and_tab_leaves_its_popover_for_the_next(publish, visit):
    page = visit(publish("material").url("part/one"))
    page.keyboard.press("Tab")
    term(page, "kv").focus()
    expect(page.locator(".glossgen-popover")).to_contain_text("vectors")
    page.keyboard.press("Tab")
    expect(term(page, "token")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(page.locator(".glossgen-popover")).to_contain_text("vectors")
    page.keyboard.press("ArrowDown")
    page.get_by_role("link", name="Full entry").press("Tab")
    switch = page.locator(".glossgen-popover").get_by_role("button", name="Hide term underlines")
    expect(switch).to_be_focused()
    switch.press("Tab")
    expect(term(page, "token")).to_be_focused()


@pytest.mark.parametrize("how", ["wheel", "keys"])
@in_both_browsers
def test_the_page_scrolls_from_over_it(publish, visit, how):
    page = visit(publish("long").url())
    term(page, "cache").hover()
    page.locator(".glossgen-popover").get_by_text("A fast store").click()
    if how == "wheel":
        page.mouse.wheel(0, 300)
    else:
        page.keyboard.press("PageDown")
    page.wait_for_function("scrollY > 100")


def test_the_page_scrolls_by_a_swipe_over_it(publish, visit_alone):
    page = visit_alone(publish("long").url(), **PHONE)
    term(page, "cache").tap()
    box = page.locator(".glossgen-popover").get_by_text("A fast store").bounding_box()
    touch = page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 10]):
        touch.send(
            "Input.dispatchTouchEvent",
            {"type": kind, "touchPoints": [{"x": box["x"] + 9, "y": box["y"] + 9 - 15 * step}]},
        )
    page.wait_for_function("scrollY > 50")


@in_both_browsers
def test_it_opens_by_the_line_of_a_wrapped_term_that_the_pointer_is_on(publish, visit):
    page = visit(publish("material").url("part/one"))
    link = term(page, "kv")
    link.evaluate("link => { link.innerHTML = 'KV<br>cache'; link.parentElement.style.textIndent = '420px'; }")
    first_line = link.evaluate("link => link.getClientRects()[0].toJSON()")
    page.mouse.move(first_line["x"] + 5, first_line["y"] + 5)
    expect(page.locator(".glossgen-popover")).to_contain_text("vectors")
    assert page.locator(".glossgen-popover").bounding_box()["x"] == pytest.approx(first_line["x"], abs=30)


def test_a_tap_answers_while_the_data_is_stalled(publish, visit_alone):
    page = visit_alone(publish("material").url(), **PHONE)
    stalled = []
    page.route("**/data/*", lambda route: stalled.append(route))
    term(page, "cache").tap()
    popover = page.locator(".glossgen-popover")
    expect(popover).to_contain_text("Loading")
    expect(popover.get_by_role("link", name="Full entry")).to_be_visible()
    stalled[0].continue_()
    expect(popover).to_contain_text("A fast store.")
    popover.get_by_role("button", name="Close").tap()
    expect(popover).to_be_hidden()


def test_in_landscape_it_leaves_the_header_clear(publish, visit):
    page = visit(publish("material").url("part/one"), **PHONE | {"viewport": {"width": 640, "height": 280}})
    term(page, "kv").tap()
    expect(page.locator(".glossgen-popover")).to_contain_text("vectors")
    expect(page.locator(".glossgen-popover")).to_be_in_viewport(ratio=1)
    assert page.locator(".glossgen-popover").bounding_box()["y"] >= page.locator(".md-header").bounding_box()["height"]


def test_a_screen_reader_is_told_the_definition_and_the_keys(publish, visit_alone):
    page = visit_alone(publish("material").url("part/one"))
    term(page, "token").hover()
    expect(page.locator(".glossgen-popover")).to_contain_text("A piece of text.")
    page.keyboard.press("Tab")
    term(page, "token").focus()
    expect(page.locator(".glossgen-popover")).to_contain_text("Press ↓")
    tree = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")
    described = [node for node in tree["nodes"] if node["role"]["value"] == "link" and "description" in node]
    [description] = [node["description"]["value"] for node in described if node["name"]["value"] == "Token"]
    assert "A piece of text." in description
    assert "Press ↓" in description
    assert "Close" not in description
    expect(page.get_by_role("dialog", name="Token")).to_be_visible()


@pytest.mark.parametrize("how", ["hover", "focus"])
@in_both_browsers
def test_a_term_that_was_reached_before_the_script_came_opens(publish, visit_alone, how):
    page = visit_alone(publish("readthedocs").url())
    held = []
    page.route("**/glossgen.js", lambda route: held.append(route))
    with page.expect_request("**/glossgen.js"):
        page.get_by_role("link", name="on", exact=True).click()
    page.keyboard.press("Tab")
    getattr(term(page, "kv"), how)()
    held[0].continue_()
    expect(page.locator(".glossgen-popover")).to_contain_text("vectors")


@pytest.mark.parametrize("setup", ["material", "instant", "mkdocs", "readthedocs"])
def test_a_reader_can_switch_underlines_and_popovers_off_and_it_is_remembered(publish, visit, setup):
    page = visit(publish(setup).url("part/one"))
    term = page.locator("a[data-term=kv]").first
    page.get_by_role("button", name="Hide term underlines").click()
    expect(term).to_have_css("text-decoration-line", "none")
    page.reload()
    expect(term).to_have_css("text-decoration-line", "none")
    term.hover()
    term.focus()
    page.wait_for_timeout(500)
    expect(page.locator(".glossgen-popover")).to_be_hidden()
    term.click()
    page.get_by_role("button", name="Show term underlines").click()
    page.go_back()
    page.mouse.move(0, 0)
    expect(term).to_have_css("text-decoration-line", "underline")
    term.hover()
    expect(page.locator(".glossgen-popover")).to_be_visible()


def test_the_popovers_switch_takes_every_underline_and_can_be_undone_there(publish, visit):
    page = visit(publish("material").url("glossary"))
    terms = page.locator("article a.glossgen-term")
    popover = page.locator(".glossgen-popover")
    terms.first.hover()
    popover.get_by_role("button", name="Hide term underlines").click()
    expect(popover.get_by_text("also at the foot")).to_be_visible()
    assert set(terms.evaluate_all("all => all.map((each) => getComputedStyle(each).textDecorationLine)")) == {"none"}
    popover.get_by_role("button", name="Show term underlines").click()
    expect(terms.first).to_have_css("text-decoration-line", "underline")
    expect(popover.get_by_text("also at the foot")).to_be_hidden()
