import json
import re

import pytest
from support import WITH_DRAFTS, Site, text_of

ONE = """# One

We meet the platter and the spindle below.

<!-- glossgen: key-terms -->

## Turning

A **spindle** is a shaft.

## Storing

A **platter** is a plate. A **head** is a reader.
"""
TWO = "# Two\n\nMove the head over the platter. Park the head. A **sector** is a slice."


@pytest.fixture(scope="module", params=["mkdocs", "zensical"])
def book(request, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("book")).configure({"key_terms": True}, nav=["index.md", "one.md", "two.md", "three.md"])  # fmt: skip
    site.terms(
        {"term": "Platter", "definition": "Round.", "former_ids": "dish"},
        {"term": "Spindle", "definition": "Thin.", "abbreviation": "AX"},
        {"term": "Wheel", "see": "platter"},
        {"term": "Sector", "definition": "What the head reads of a platter."},
        "Head",
    )
    site.write("docs/three.md", "# Three\n\nUse a sector.\n\n## Words\n\n<!-- glossgen: key-terms -->")
    return site.write("docs/one.md", ONE).write("docs/two.md", TWO).build_on(request.param, "--strict")


def texts(tag, selector):
    return [text_of(each) for each in tag.select(selector)]


def chapter(book, name):
    return book.page("glossary/chapters").find(id=f"chapter:{name}").find_next_siblings(limit=2)


def test_key_terms_and_chapter_to_concept_agree_in_teaching_order(book):
    roles, definitions = chapter(book, "one")
    assert texts(roles, "dd div") == ["Turning: Spindle", "Storing: Platter · Head"]
    assert texts(definitions, "dt, dd") == ["Spindle (AX)", "Thin.", "Platter", "Round.", "Head", "Filler."]
    assert texts(book.page("one"), ".glossgen-key-terms dt") == ["Spindle (AX)", "Platter", "Head"]
    assert book.dead_links() == []


@pytest.mark.parametrize("place", ["parts.md", "parts.md#rig"])
def test_a_reference_pages_definitions_are_in_its_own_order(site, place):
    site.configure({"reference_pages": ["parts.md"], "key_terms": True})
    site.terms(*({"term": name, "chapters": place} for name in ("Boom", "Mast", "Sail")))
    site.write("docs/parts.md", "# Parts\n\n## Rig\n\nTie the sail to the boom, then to the mast.").build()
    assert texts(site.page("glossary/chapters"), ".glossgen-definitions dt") == ["Sail", "Boom", "Mast"]
    assert texts(site.page("parts"), ".glossgen-key-terms dt") == ["Sail", "Boom", "Mast"]


def test_both_say_what_a_chapter_builds_on(book):
    on_the_page = book.page("two").select(".glossgen-builds-on a")
    in_the_list = chapter(book, "two")[0].dd.select("a")
    for links, root in ((on_the_page, "../"), (in_the_list, "../../")):
        assert [(text_of(a), a["href"]) for a in links] == [
            (name, f"{root}one/#storing") for name in ("Platter", "Head")
        ]
    assert not book.page("one").select(".glossgen-builds-on")


def test_key_terms_are_in_the_contents_where_they_stand(book):
    def contents(url):
        return texts(book.soup(url), ".md-sidebar--secondary a")

    assert contents("one") == ["Key terms on this page", "Turning", "Storing"]
    assert contents("two") == ["Key terms on this page"]
    assert contents("three") == texts(book.page("three"), "h2") == ["Words"]


def test_abbreviations_and_pointers_stand_under_their_own_letters(book):
    page = book.page("glossary/concepts")
    assert texts(page, "h2, .glossgen-pointer, .glossgen-concept > p") == [
        *("A", "AX See Spindle", "H", "Head", "P", "Platter", "S", "Sector", "Spindle (AX)", "W", "Wheel See Platter")
    ]
    assert page.select_one("#wheel a")["href"] == "#platter"
    assert page.select_one("#platter #dish")


def test_a_row_and_an_entry_have_one_strip(book):
    strip = book.page("glossary/concepts").select_one("#head svg[role=img]")
    assert strip["aria-label"] == "Introduced in One. Uses: 3, on 2 of 4 pages, most in Two."
    assert strip.select("path")[1]["d"] == "M45 19v-6M75 19v-8"
    assert [dot["cx"] for dot in strip.select("circle")] == ["45"]
    assert book.page("glossary").select_one("#head").parent.svg == strip


def test_with_no_categories_there_is_no_tab_but_the_address_answers(book):
    assert texts(book.page("glossary"), ".glossgen-views a") == ["A to Z", "Concept to page", "Page to concept"]
    assert "Categories" not in texts(book.soup(), ".md-nav--primary a")
    assert "Platter" in texts(book.page("glossary/categories"), "td")


def test_the_strip_of_a_long_book_has_few_bars(site):
    site.configure(theme={"name": "readthedocs", "highlightjs": False}).terms("Disk")
    for number in range(130):
        site.write(f"docs/{number}.md", "Buy a disk.")
    bars = site.build().page("glossary").select(".glossgen-strip path")[1]
    assert (len(re.findall("M", bars["d"])), bars["stroke-width"]) == (40, "2")
    names = json.loads(site.page("glossary").select_one("[data-bars]")["data-bars"])
    assert list(names) == re.findall(r"M(\d+)", bars["d"])
    assert names["4"] == "100 – 102"


def test_key_terms_link_to_the_chapters_row(book):
    assert book.page("one").select_one(".glossgen-own-row a")["href"] == "../glossary/chapters/#chapter:one"


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
def test_chapters_are_grouped_as_the_navigation_groups_them(site, engine):
    nav = ["index.md", {"Sea & <b>sky</b>": ["a.md", {"Tides": [{"Spring": ["b.md"]}]}, "c.md"]}, {"Land": ["d.md"]}]
    site.configure(nav=nav).terms("Rope").write("docs/index.md", "# Home\n\nBring rope.")
    for name in "abcd":
        site.write(f"docs/{name}.md", f"# Page {name}\n\nBring rope.")
    headings = site.build_on(engine, "--strict").page("glossary/chapters").select(".glossgen-body :is(h2, h3, h4)")
    assert [f"{each.name} {text_of(each)}" for each in headings] == [
        *("h2 Home", "h2 Sea & sky", "h3 Page a", "h3 Tides › Spring", "h4 Page b", "h3 Page c", "h2 Land", "h3 Page d")
    ]


def long_book(site, **parts):
    """A book whose page-to-concept view is split. A part is its number of pages, or a list of those of inner parts."""

    def pages(name, size):
        if isinstance(size, list):
            return [{f"{name}{n}": pages(f"{name}{n}", inner)} for n, inner in enumerate(size)]
        for number in range(size):
            site.write(f"docs/{name}-{number}.md", "Bring rope.")
        return [f"{name}-{number}.md" for number in range(size)]

    nav = [{name: pages(name, size)} for name, size in parts.items()]
    site.configure(nav=["index.md", *nav], theme={"name": "readthedocs", "highlightjs": False})
    return site.terms("Rope", *(f"Knot {number}" for number in range(100)))


def test_only_a_part_that_is_too_large_is_cut_and_only_between_its_own_parts(site):
    long_book(site, Sea=22, Sky=[20, 24], Land=19).build()
    pages = [site.page(f"glossary/chapters/{number}") for number in (1, 2, 3)]
    assert [texts(page, ".glossgen-part > :is(h2, h3)") for page in pages] == [
        ["Sea"], ["Sky", "Sky0", "Sky1"], ["Land"]
    ]  # fmt: skip
    assert texts(pages[0], ".glossgen-steps a") == ["Next: Sky0 – Sky1"]


def test_a_part_with_no_inner_parts_is_cut_evenly(site):
    long_book(site, Sea=70).build()
    assert [len(site.page(f"glossary/chapters/{n}").select(".glossgen-chapter")) for n in (1, 2)] == [35, 35]


def test_a_page_for_which_no_chapters_are_left_is_an_unlinked_overview(site):
    long_book(site, Sea=40, Sky=40).build()
    assert texts(site.page("glossary/chapters/2"), ".glossgen-steps a") == ["Previous: Sea"]
    assert len(site.page("glossary/chapters/3").select(".glossgen-overview")) == 80


def test_key_terms_that_are_explained_keep_their_place_among_those_introduced(site):
    site.configure({"key_terms": True}).terms({"term": "Mast", "chapters": ["a.md", "b.md#masts"]}, "Sail")
    site.write("docs/a.md", "A mast.").write(
        "docs/b.md", "# Rig\n\n## Masts\n\nStep the mast.\n\n## Cloth\n\nA **sail** is a sheet."
    )
    assert texts(site.build().page("b"), ".glossgen-key-terms dt") == ["Mast", "Sail"]


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
def test_the_abbreviations_marker_lists_both_forms_by_the_short_one(site, engine):
    site.configure(WITH_DRAFTS)
    site.terms(
        {"term": "Analogue tape", "abbreviation": "ZT", "definition": "d"},
        {"term": "Zero <point>", "abbreviation": "aZP", "status": "draft"},
        {"term": "RAM", "aliases": "random access memory", "definition": "d"},
        {"term": "SSD", "see": "Solid-state drive"},
        *("Solid-state drive", "Disk"),
    )
    page = site.write("docs/index.md", "<!-- glossgen: abbreviations -->").build_on(engine, "--strict").page()
    assert [texts(row, "td bdi, a") for row in page.select("tbody tr")] == [
        ["aZP", "Zero <point>"], ["RAM", "random access memory"], ["SSD", "Solid-state drive"], ["ZT", "Analogue tape"]
    ]  # fmt: skip
    assert texts(page, ".glossgen-status") == ["Draft"]
    assert site.dead_links() == []
