"""Every text key of a term file, against every place where a theme shows text."""

import re

import pytest
from playwright.sync_api import expect
from support import Site, text_of

TAG = "<img src=x onerror=ran()>"
PAYLOADS = [
    f"</title></script>{TAG}",
    f'" onfocus="ran()" autofocus x="{TAG}',
    "&lt;/title&gt;&lt;img src=x onerror=ran()&gt;",
]
FEATURES = ["navigation.footer", "navigation.path", "navigation.tabs", "search.suggest", "search.highlight"]
THEMES = {
    "material": {"name": "material", "font": False, "features": FEATURES},
    "zensical": {"name": "material", "font": False, "features": FEATURES},
    "mkdocs": {"name": "mkdocs", "highlightjs": False, "navigation_depth": 4},
    "readthedocs": {"name": "readthedocs", "highlightjs": False},
}
PAGES = ["", "c0/", "c1/", "c2/", "glossary/", "glossary/concepts/", "glossary/chapters/", "glossary/categories/"]


def hostile_site(root, theme):
    plugins = ["search", {"glossgen": {"key_terms": True}}, *(["meta-descriptions"] if theme == "zensical" else [])]
    site = Site(root).configure(theme=THEMES[theme], plugins=plugins)
    terms, categories, concepts = [], [], []
    for number, payload in enumerate(PAYLOADS):
        keys = ("term", "abbreviation", "aliases", "avoid", "category", "sort_as", "definition", "summary", "source")
        term = {key: f"Kiln {key} {number} {payload}" for key in keys}
        terms.append(term | {"id": f"t{number}", "fields": {payload: payload}, "chapters": f"c{number}.md"})
        terms.append({"term": f"Pointer {number} {payload}", "see": f"t{number}", "see_also": f"t{number}"})
        categories.append({"category": term["category"], "description": payload, "columns": [payload]})
        concepts.append({"concept": payload, "chapters": f"c{number}.md"})
        markers = f"<!-- glossgen: term t{number} -->"
        site.write(f"docs/c{number}.md", f"# The [[t{number}]]\n\n[[t{number}]]\n\n## On [[t{number}]]\n\n{markers}")
    site.terms(*terms).write_yaml("terms/_categories.yml", categories).write_yaml("terms/_concepts.yml", concepts)
    return site.write("docs/index.md", "# Home\n\n[[c0]] [[c1]] [[c2]]")


@pytest.fixture(scope="module", params=THEMES)
def hostile(request, served):
    site = hostile_site(served.folder / f"hostile-{request.param}", request.param)
    site.build_on("zensical") if request.param == "zensical" else site.build(strict=False)
    return site, served.address_of(site), request.param


def live_elements(page):
    return page.locator("[onerror], [onfocus], img[src$=x]")


def test_pages_show_the_text_and_hold_nothing_live(hostile, visit):
    site, address, _ = hostile
    page = visit(address)
    for url in PAGES:
        page.goto(address + url)
        assert live_elements(page).count() == 0, url
    for number, payload in enumerate(PAYLOADS):
        name = f"Kiln term {number} {payload}"
        assert text_of(site.page(f"c{number}").h1) == f"The {name}"
        assert f"The Kiln term {number} " in site.soup(f"c{number}").title.text
        assert text_of(site.page("glossary").select_one(f"#t{number} bdi")) == name
    assert not site.soup("c0").select("a a")


def test_popovers_the_filter_and_search_hold_nothing_live(hostile, visit):
    _, address, theme = hostile
    page = visit(address + "c0/")
    page.locator("p > a.glossgen-term").first.hover()
    expect(page.locator(".glossgen-popover")).to_contain_text(f"Kiln summary 0 {PAYLOADS[0]}")
    assert live_elements(page).count() == 0
    page.goto(address + "glossary/")
    page.locator(".glossgen-filter input").fill("kiln")
    expect(page.locator(".glossgen-results h2").first).to_contain_text("Kiln term")
    assert live_elements(page).count() == 0
    if theme in ("mkdocs", "readthedocs"):
        page.goto(address + ("search.html?q=kiln" if theme == "readthedocs" else "?q=kiln"))
        theirs = page.locator("#mkdocs-search-results article")
    elif theme == "material":
        page.goto(address + "?q=kiln")
        theirs = page.locator(".md-search-result__list a")
    else:
        page.locator(".md-search__button").click()
        page.locator("dialog input").fill("kiln")
        theirs = page.get_by_role("listbox").get_by_role("option")
    expect(theirs.first).to_contain_text("Kiln")
    expect(page.locator(".glossgen-hits a").first).to_contain_text("Kiln term")
    assert live_elements(page).count() == 0


@pytest.mark.parametrize("theme", ["material", "zensical", "mkdocs"])
def test_ids_and_anchors_break_no_script(served, visit_alone, theme):
    ids = ["__config", "__search", "__proto__", "__init__", "constructor", "mkdocs-search-query", "3d", "a.b"]
    site = Site(served.folder / f"ids-{theme}").configure(theme=THEMES[theme])
    site.terms(
        *({"term": f"Word {n}", "id": id, "definition": f"Text {n}.", "category": "3D"} for n, id in enumerate(ids))
    )
    site.write("docs/index.md", "# Home\n\n" + "\n\n".join(f"A word {n}." for n in range(len(ids))))
    site.build_on("zensical", "--strict") if theme == "zensical" else site.build()
    assert site.dead_links() == []
    address = served.address_of(site)
    page = visit_alone(address, viewport={"width": 1280, "height": 500})
    errors = []
    page.on("pageerror", lambda error: errors.append(error.message))
    for number, id in enumerate(ids):
        page.locator(f"a[data-term='{id}']").focus()
        expect(page.locator(".glossgen-popover")).to_contain_text(f"Text {number}.")
    for number, id in enumerate(ids):
        page.goto(served.blank_page)  # so that the scripts start with this anchor
        page.goto(f"{address}glossary/#{id}")
        expect(page.locator("h3:target")).to_contain_text(f"Word {number}")
    page.goto(address + "glossary/categories/")
    page.goto(address + "glossary/chapters/#chapter:index")
    expect(page.locator("h2:target")).to_have_text(re.compile("^Home"))
    assert errors == []


def test_a_popover_asks_no_other_host_for_a_picture(served, visit):
    site = Site(served.folder / "pictures").write("docs/dot.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    pictures = "![a plan](https://a.example/p.png) ![a map](//a.example/m.png) ![ours](dot.svg)"
    site.terms({"term": "Kiln", "definition": f"See {pictures}"}).write("docs/index.md", "A kiln.").build()
    page = visit(served.address_of(site))
    page.locator("a.glossgen-term").hover()
    expect(page.locator(".glossgen-popover")).to_contain_text("See a plan a map")
    expect(page.locator(".glossgen-popover img")).to_have_attribute("alt", "ours")
    assert not [path for path in site.output.glob("glossary/assets/data/*") if "a.example" in path.read_text()]
