import re

import pytest
from playwright.sync_api import expect
from support import in_both_browsers, in_each_setup

QUERIES = {
    "GQA": "Grouped-query attention", "kv-cache": "Key-value cache", "littles law": "Little's law",
    "quantisation": "Quantization", "flash attention": "FlashAttention", "L2": "L1/L2/L3 cache", "head_dim": "Head dimension",
    "attention": "Attention", "FLOPS": "Floating-point operations per second", "FLOPs": "Floating-point operations (",
    "softmx": "Softmax", "wrap": "Warp", "backprop": "Backpropagation", "tensor cores": "Tensor core", "RÓPE": "RoPE",
    "what is gqa": "Grouped-query attention", "group of 32 threads": "Warp",
    "fewer bits per weight": "Quantization", "difusion": "Diffusion", "paralelism": "Parallelism", "quantized": "Quantization",
    "flop/s": "operations per second", "cache": "Caching", "caches": "Caching",
}  # fmt: skip


def first_result(page):
    return page.locator(".md-search__output a").first


def search(page, text):
    page.locator(".md-search__input").click()
    page.locator(".md-search__input").fill("")
    page.keyboard.type(text)


def test_ordinary_queries(publish, visit):
    page = visit(publish("own").url("roofline"))
    for query, title in QUERIES.items():
        search(page, query)
        expect(first_result(page).locator("h1")).to_contain_text(
            re.compile(re.escape(title), re.I) if query != "attention" else re.compile("^Attention Glossary")
        )
    for query in ("the", "banana", "how do I install", "getting started guide"):
        search(page, query)
        expect(page.locator(".glossgen-hits")).to_have_attribute("data-query", query)
        expect(page.locator(".glossgen-hits a")).to_have_count(0)


def test_a_comparison_shows_both_and_a_description_shows_why(publish, visit):
    page = visit(publish("own").url("roofline"))
    search(page, "sla vs slo")
    expect(page.locator(".glossgen-hits h1")).to_have_text([re.compile("SLA"), re.compile("SLO")])
    search(page, "keys and values kept while decoding")
    expect(page.locator(".glossgen-hits")).to_contain_text("Key-value cache")
    search(page, "group of 32 threads")
    expect(first_result(page).locator("mark").nth(2)).to_have_text("32")


def test_a_sign_shows_while_the_data_loads(publish, visit_alone):
    page = visit_alone(publish("material").url("glossary"))
    stalled = []
    page.route("**/data/*", lambda route: stalled.append(route))
    page.locator(".glossgen-filter input").fill("token")
    expect(page.locator(".glossgen-filter output")).to_have_text("Loading…")
    search(page, "token")
    expect(page.locator(".glossgen-hits")).to_have_text("Loading…")
    for route in stalled:
        route.continue_()
    expect(first_result(page)).to_contain_text("A piece of text.")


@in_both_browsers
def test_every_name_in_our_glossary_comes_first(publish, visit):
    own = publish("own")
    page = visit(own.url())
    search(page, "warp")
    expect(page.locator(".glossgen-hits a").first).to_be_visible()
    names = {
        name: id
        for id, t in own.site.published().items()
        for name in (t["term"], t["abbreviation"], *t["aliases"])
        if name
    }
    found = page.evaluate(
        """async (names) => {
          const input = document.querySelector(".md-search__input"), found = {};
          for (const name of names) {
            input.value = name;
            input.dispatchEvent(new Event("input", { bubbles: true }));
            await new Promise((resolve) => setTimeout(resolve));
            found[name] = document.querySelector(".md-search__output a").hash.slice(1);
          }
          return found;
        }""",
        list(names),
    )
    assert found == names


@pytest.mark.parametrize("keys", [["Enter"], ["ArrowDown", "Enter"]])
@in_each_setup("material", "instant")
def test_keys_reach_the_term_and_the_themes_results_follow(publish, visit, setup, keys):
    page = visit(publish(setup).url("part/one"))
    search(page, "token")
    expect(page.locator(".md-search-result__list a").first).to_be_visible()
    expect(first_result(page)).to_contain_text("A piece of text.")
    for key in keys:
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile("#token$"))
    expect(page.locator("h3#token")).to_be_in_viewport()


def test_a_pointer_shows_its_target(publish, visit):
    page = visit(publish("material").url())
    search(page, "attention store")
    expect(first_result(page)).to_contain_text("vectors in float16")


def test_a_built_in_theme_searches_with_no_server(publish, visit):
    page = visit(publish("file-mkdocs").url())
    page.get_by_role("link", name="Search").click()
    page.locator("#mkdocs-search-query").fill("decodeur")
    expect(page.locator(".glossgen-hits a").first).to_contain_text("It reads a cache.")


@pytest.mark.parametrize(
    ("browser", "setup", "query", "keys", "ending"),
    [
        ("chromium", "zensical", "kv-cache", [], "#kv"),
        ("chromium", "zensical-instant", "cahce", [], "#cache"),
        ("chromium", "zensical-instant", "cache", ["ArrowDown"], "#kv"),
        ("firefox", "zensical", "cache", ["ArrowDown"], "#kv"),
    ],
    indirect=["browser"],
)
def test_zensicals_search(publish, visit, setup, query, keys, ending):
    page = visit(publish(setup).url("part/one"))
    page.locator(".md-search__button").click()
    page.locator("dialog input").fill(query)
    expect(page.locator("dialog a").first).to_contain_text("Glossary")
    if keys:
        expect(page.get_by_role("option").first).to_be_visible()
        expect(page.locator("dialog a").first).to_contain_text("A fast store.")
    for key in [*keys, "Enter"]:
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile(f"glossary/{ending}$"))
    expect(page.locator(f"h3{ending}")).to_be_in_viewport()
    expect(page.locator("dialog input")).to_be_hidden()


@in_both_browsers
def test_a_query_that_was_typed_before_the_script_came_is_answered(publish, visit_alone):
    site = publish("material")
    page = visit_alone(site.url())
    held = []
    page.route("**/glossgen.js", lambda route: held.append(route))
    with page.expect_request("**/glossgen.js"):
        page.goto(site.url("part/one"), wait_until="commit")
    search(page, "token")
    held[0].continue_()
    expect(page.locator(".glossgen-hits")).to_contain_text("A piece of text.")


def open_the_box(page, setup):
    if "zensical" in setup:
        page.locator(".md-search__button").click()
    elif "mkdocs" in setup:
        page.get_by_role("link", name="Search").click()
    elif "readthedocs" in setup:
        page.goto(page.url + "search.html")
    box = page.locator(".md-search__input, dialog input, #mkdocs-search-query").first
    box.click()
    return box


def wait_for_the_themes_results(page, box):
    """A theme may miss a query that is typed before its index is ready."""
    results = page.locator(".md-search-result__item, [role=option], #mkdocs-search-results article")
    for _ in range(100):
        box.press("Space")
        box.press("Backspace")
        page.wait_for_timeout(200)
        if results.count():
            break
    expect(results.first).to_be_visible()
    return results.first


@pytest.mark.parametrize("setup", ["github", "github-zensical", "github-mkdocs", "github-readthedocs"])
def test_the_offer_is_above_the_themes_results_and_enter_passes_it_by(publish, visit, setup):
    page = visit(publish(setup).url())
    box = open_the_box(page, setup)
    box.fill("sizes")
    theirs = wait_for_the_themes_results(page, box)
    offer = page.get_by_role("link", name="Propose a term: sizes")
    expect(offer).to_be_in_viewport()
    assert offer.bounding_box()["y"] < theirs.bounding_box()["y"]
    if setup in ("github", "github-zensical"):
        box.press("Enter")
        expect(page).to_have_url(re.compile("part/one"))


def test_enter_does_not_take_the_offer_when_it_stands_alone(publish, visit):
    page = visit(publish("github").url())
    search(page, "zebra")
    expect(page.get_by_role("link", name="Propose a term")).to_be_visible()
    for key in ("Enter", "s", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile("term=zebras$"))


@pytest.mark.parametrize(
    ("outcome", "query", "ending"), [("continue_", "cahce", "#cache"), ("abort", "sizes", "#sizes")]
)
@pytest.mark.parametrize("setup", ["material", "instant", "zensical"])
def test_enter_waits_for_the_terms(publish, visit_alone, setup, outcome, query, ending):
    page = visit_alone(publish(setup).url())
    stalled = []
    page.route("**/data/*", lambda route: stalled.append(route))
    box = open_the_box(page, setup)
    box.fill(query)
    if outcome == "abort":
        wait_for_the_themes_results(page, box)
    box.press("Enter")
    expect(page.locator(".glossgen-hits")).to_have_text(re.compile("Loading…"))
    assert "#" not in page.url
    for route in stalled:
        getattr(route, outcome)()
    expect(page).to_have_url(re.compile(f"{ending}$"))
