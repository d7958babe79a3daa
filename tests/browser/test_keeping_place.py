"""Arriving at an entry, and coming back."""

import re

import pytest
from playwright.sync_api import expect
from support import REPOSITORY, Site, in_both_browsers, in_each_setup
from tabs import STILLNESS

NARROW = {"viewport": {"width": 360, "height": 640}}
# Unlike a narrow window, a phone grows its viewport around whatever overflows the page.
PHONE = NARROW | {"has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def large(served):
    """The address of a site in two languages, with every view split."""
    site = Site(served.folder / "travel-large")
    languages = [{"locale": "en", "name": "English", "default": True}, {"locale": "es", "name": "Español"}]
    site.configure(plugins=["glossgen", {"i18n": {"languages": languages}}], site_url=served.address_of(site))
    long_text = "Filler text. " * 300
    terms = [{"term": f"Word {n}", "category": f"Kind {n // 10}", "definition": long_text} for n in range(100)]
    token = {"term": "Token", "abbreviation": "TKN", "translations": {"es": {"term": "Ficha"}}}
    site.terms(*terms, token)
    for number in range(61):
        site.write(f"docs/c{number:02}.md", f"# Chapter {number}\n\nA token and word {number}.")
    site.build()
    return served.address_of(site)


def rest(page, milliseconds=1500):
    """Let the theme's own timers run, since what is tested is that they undo nothing."""
    page.wait_for_timeout(milliseconds)


def expect_uncovered(locator):
    expect(locator).to_be_in_viewport()
    assert locator.evaluate(
        "e => { const b = e.getBoundingClientRect(); return e.contains(document.elementFromPoint(b.x + b.width / 2, b.y + 4)); }"
    )


@pytest.mark.parametrize("setup", ["long", "long-instant"])
@pytest.mark.parametrize(("browser", "device"), [("chromium", PHONE), ("firefox", NARROW)], indirect=["browser"])
def test_each_look_up_on_a_phone_moves_to_its_entry(publish, visit, setup, device):
    page = visit(publish(setup).url("glossary"), **device)
    for query, anchor in [("word 20", "word-20"), ("lord 7", "lord-7"), ("lord 7", "lord-7")]:
        page.evaluate("scrollTo(0, 300)")
        page.locator("label.md-header__button[for=__search]").click()
        page.locator(".md-search__input").fill(query)
        expect(page.locator("body")).to_have_attribute("data-md-scrolllock", "")
        page.locator(f".glossgen-hits a[href$='#{anchor}']").click()
        expect(page.locator("body")).not_to_have_attribute("data-md-scrolllock", "")
        page.evaluate(STILLNESS)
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


@in_each_setup("languages", "languages-split")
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


@in_each_setup("material", "instant", "zensical-instant")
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
@pytest.mark.parametrize("options", [NARROW, {}])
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
def test_back_from_an_entry_under_anchor_tracking(publish, visit_alone):
    site = publish("split-tracking")
    page = visit_alone(site.url("glossary"))
    page.locator("a#word-200").scroll_into_view_if_needed()
    rest(page)  # if Material tracks this scroll while the next page loads, it adds an entry to the history
    page.locator("a#word-200").click()
    expect(page.locator("h3#word-200")).to_be_in_viewport()
    rest(page)
    page.route("**/glossary/", lambda route: (rest(page, 700), route.continue_()))  # a slow network
    page.evaluate("history.back()")
    rest(page, 2500)
    expect(page.locator("a#word-200")).to_be_in_viewport()


@in_each_setup("split-tracking", "split")
@pytest.mark.parametrize("anchor", ["word-259", "last-word"])
def test_an_address_under_a_former_letter_lands_on_its_entry(publish, visit, setup, anchor):
    page = visit(publish(setup).url("glossary/l") + f"#{anchor}")
    expect(page.locator("h3#word-259")).to_be_in_viewport()


@in_each_setup("split-tracking", "split", "split-zensical-instant")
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


def test_a_chapter_that_moved_to_another_part_is_found(large, visit):
    page = visit(f"{large}glossary/chapters/1/#chapter:c50")
    expect(page.locator("[id='chapter:c50']")).to_be_in_viewport()


@pytest.mark.parametrize(
    "address",
    ["concepts/#letter-w", "concepts/#abbreviation:token", "chapters/#chapter:c50", "categories/#kind-9"],
)
def test_an_anchor_of_any_split_view_leads_to_its_part(large, visit, address):
    view, anchor = address.split("#")
    page = visit(f"{large}glossary/{address}")
    expect(page).to_have_url(re.compile(rf"/{view}\w+/#{anchor}$"))
    expect(page.locator(f"[id='{anchor}']")).to_be_in_viewport()


def switch_language(page, language):
    page.locator(f".md-select a[hreflang={language}]").evaluate("link => link.click()")
    expect(page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.parametrize(
    ("part", "anchor"), [("concepts/w", "word-30"), ("chapters/2", "chapter:c40"), ("categories/1", "kind-3")]
)
def test_switching_language_keeps_the_place_that_the_reader_scrolled_to(large, visit, part, anchor):
    page = visit(f"{large}glossary/{part}/")
    place = page.locator(f"[id='{anchor}']")
    place.evaluate("row => row.scrollIntoView()")
    switch_language(page, "es")
    expect(page).to_have_url(f"{large}es/glossary/{part}/#{anchor}")
    expect(place).to_be_in_viewport()


def test_switching_language_keeps_the_filter(large, visit):
    page = visit(f"{large}glossary/concepts/w/")
    page.locator(".glossgen-filter input").fill("word 12")
    page.locator(".glossgen-filter select").select_option("kind-1")
    expect(page).to_have_url(re.compile("category="))
    switch_language(page, "es")
    expect(page.locator(".glossgen-results > *").first).to_contain_text("Word 12")
    expect(page.locator(".glossgen-filter select")).to_have_value("kind-1")


def test_switching_language_keeps_a_term_page_that_instant_navigation_led_to(served, visit):
    site = Site(served.folder / "travel-term-pages")
    languages = [{"locale": "en", "name": "English", "default": True}, {"locale": "es", "name": "Español"}]
    site.configure(
        plugins=[{"glossgen": {"term_pages": True}}, {"i18n": {"languages": languages}}],
        theme={"name": "material", "font": False, "features": ["navigation.instant"]},
        site_url=served.address_of(site),
    )
    site.terms({"term": "Token", "definition": "Filler.\n\n" * 40})
    site.write("docs/uses.md", "# Uses\n\n" + "".join(f"## Use {n}\n\nA token.\n\n" for n in range(5)))
    site.write("docs/index.md", f"# Home\n\nA token. [Its page]({served.address_of(site)}glossary/terms/token/)")
    site.build(strict=False)  # mkdocs-static-i18n warns that its links go stale under instant navigation
    page = visit(served.address_of(site), viewport={"width": 800, "height": 300})
    page.get_by_role("link", name="Its page").click()
    uses = page.locator("[id='glossgen:uses']")
    uses.evaluate("heading => heading.scrollIntoView()")
    switch_language(page, "es")
    expect(page).to_have_url(re.compile("/es/glossary/terms/token/#glossgen:uses$"))
    expect(uses).to_be_in_viewport()


@pytest.mark.parametrize(
    ("setup", "address"),
    [("long", ""), ("long-instant", ""), ("long-zensical-instant", ""), ("long", "?q=kv"), ("long-instant", "?q=kv")],
)
def test_back_finds_the_folds_and_the_place_as_they_were(publish, visit, setup, address):
    page = visit(publish(setup).url("glossary") + address, viewport={"width": 800, "height": 400})
    entry = page.locator(".glossgen-results > *" if address else ".glossgen-entry:has(#kv)").first
    entry.locator("summary").click()
    link = entry.locator("details").get_by_role("link", name="Memory")
    link.scroll_into_view_if_needed()
    page.evaluate(STILLNESS)  # Material learns of a scroll a frame later, and no reader clicks sooner
    link.evaluate("link => link.addEventListener('click', () => sessionStorage.y = link.getBoundingClientRect().y)")
    link.click()
    expect(page.locator("h2#memory")).to_be_visible()
    page.go_back()
    expect(link).to_be_in_viewport()
    page.evaluate(STILLNESS)
    expect(page.locator("article details[open]")).to_have_count(1)
    assert link.bounding_box()["y"] == pytest.approx(page.evaluate("Number(sessionStorage.y)"), abs=2)


@pytest.fixture(scope="module")
def cased(served):
    """The address of a site whose names differ only in case."""
    site = Site(served.folder / "travel-cased")
    site.terms(
        {"term": "FLOPS", "id": "rate", "aliases": ["flop rate"]},
        {"term": "FLOPs", "id": "count"},
        {"term": "Go", "case_sensitive": True},
        {"term": "GPU", "case_sensitive": False},
    )
    text = "FLOPS and FLOPs, FLOPs and FLOPS, Flop-Rates. Go, go, Go. GPU, gpus."
    site.write("docs/index.md", f'# Home\n\n{text}\n\n??? note "More"\n\n    Folded [[Go]].\n')
    site.build()
    return served.address_of(site)


def test_a_mark_follows_the_linkers_rule_for_case(cased, visit):
    page = visit(cased)
    marks = {"rate": ["FLOPS", "FLOPS", "Flop-Rates"], "go": ["Go", "Go", "Go"], "gpu": ["GPU", "gpus"]}
    for term, marked in marks.items():
        page.goto(f"{cased}glossary/concepts/")
        page.locator(f"#{term} .glossgen-places a").first.click()
        expect(page.locator("mark.glossgen-mark")).to_have_text(marked)


@in_both_browsers
def test_back_returns_to_a_term_in_a_chapters_own_fold(cased, visit):
    page = visit(cased)
    page.locator("summary").click()
    term = page.locator("details a.glossgen-term")
    term.click()
    expect(page.locator("h3#go")).to_be_visible()
    page.evaluate("history.back()")
    # In Firefox, Playwright's locators wait for a load that Back never reports.
    page.wait_for_function("document.activeElement?.matches('details[open] a.glossgen-term')")
