import json

import pytest
from support import Site, text_of


def texts(page, selector):
    return [text_of(tag) for tag in page.select(selector)]


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("book"))
    site.configure(nav=["index.md", "two.md", "one.md"])
    site.terms(
        {"term": "Solid-state drive (SSD)", "id": "ssd", "category": "Storage", "contrast": "Tape", "former_ids": "flash",
         "chapters": ["one.md#drives", "two.md"], "fields": {"Speed": "**High**"}, "definition": "First.\n\nSecond."},
        {"term": "Tape", "category": "storage", "status": "deprecated", "see_also": "Éclair"},
        {"term": "Éclair"}, "Edge", "3D", "@home", {"term": "The zone", "sort_as": "Zone"}, {"term": "Drive", "see": "ssd"},
        {"term": "Reels", "see": "two.md#reels"}, "Glossary",
    )  # fmt: skip
    site.write(
        "terms/_categories.yml", "- category: Storage\n  description: Keeps *data*.\n  columns: [Speed, Description]\n"
    )
    site.write("terms/_concepts.yml", "- concept: Backups\n  chapters: two.md#reels\n")
    site.write("docs/index.md", "# Home\n\n## Start\n\nAn SSD.")
    site.write("docs/one.md", "# One\n\n## Drives\n\nAn SSD and a tape.")
    site.write("docs/two.md", "# Two\n\n## Reels\n\nA tape, an SSD.")
    return site.write("docs/glossary/index.md", "# Glossary\n\nOur words.").build()


def test_order_letters_and_abbreviation_pointers(book):
    page = book.page("glossary")
    assert texts(page, ".glossgen-letters a") == texts(page, "h2") == ["#", "D", "E", "G", "R", "S", "T", "Z"]
    assert [h["id"] for h in page.select("h3")] == [
        "3d",
        "at-home",
        "drive",
        "éclair",
        "edge",
        "glossary",
        "reels",
        "ssd",
        "tape",
        "the-zone",
    ]
    assert texts(page, ".glossgen-pointer") == ["SSD See Solid-state drive"]


def test_the_introduction_comes_first_and_yields_its_anchor(book):
    page = book.page("glossary")
    assert text_of(page).startswith("Glossary Our words.")
    assert [tag.name for tag in page.select("#glossary")] == ["h3"]


def test_an_entry_shows_its_relations(book):
    entry = book.page("glossary").select_one("#tape").parent
    assert texts(entry, ".glossgen-status") == ["Deprecated"]
    assert texts(entry, "dd")[:-1] == ["Two › Reels", "Solid-state drive", "Éclair", "Storage", "One"]


def test_concept_to_chapter(book):
    page = book.page("glossary/concepts")
    assert texts(page, "#ssd dd") == ["One › Drives", "Two", "Home › Start"]
    assert texts(page, "[id='topic:backups'] dd") == ["Two › Reels"]


def test_chapter_to_concept_follows_the_navigation(book):
    page = book.page("glossary/chapters")
    assert texts(page, "h2") == ["Home", "Two", "One"]
    assert texts(page, ".glossgen-roles dd")[-2:] == ["Drives: Solid-state drive", "Tape"]


def test_category_tables(book):
    page = book.page("glossary/categories")
    assert texts(page, "h2") == ["1. Storage", "2. Other"]
    assert texts(page.table, "th") == ["Term", "Speed", "Description"]
    assert texts(page.table, "td")[:3] == ["Solid-state drive (SSD)", "High", "First."]


def test_glossary_json(book):
    ssd = book.published()["ssd"]
    assert (ssd["term"], ssd["abbreviation"], ssd["url"]) == ("Solid-state drive", "SSD", "glossary/#ssd")
    assert [(use["page"], use["section"]) for use in ssd["used_in"]] == [
        ("index.md", "start"),
        ("two.md", "reels"),
        ("one.md", "drives"),
    ]


def test_navigation_and_links(book):
    assert texts(book.soup(), ".md-nav--primary a.md-nav__link")[-4:] == [
        "A to Z",
        "Concept to page",
        "Page to concept",
        "Categories",
    ]
    assert book.page("glossary").select("#flash")
    assert book.dead_links() == []


def test_search_keeps_linked_words_and_gets_no_cross_references(book):
    index = {doc["location"]: doc["text"] for doc in json.loads(book.read("site/search/search_index.json"))["docs"]}
    assert "An SSD and a tape." in index["one/#drives"]
    assert index["glossary/#ssd"] == "<p>First. Second. High</p>"
    assert not [text for location, text in index.items() if location.startswith("glossary/c") and text]


def test_the_sites_own_nav_is_respected(site):
    site.configure(nav=[{"Words": "glossary/index.md"}, "index.md"]).terms("Disk").build()
    assert texts(site.soup(), ".md-nav--primary a.md-nav__link") == ["Words", "Welcome"]


def test_a_large_glossary_is_split_and_keeps_its_anchors(site):
    site.terms(*(f"{letter}term {n}" for letter in "AB" for n in range(300)))
    site.write("docs/index.md", "Bterm 7 and [this](glossary/index.md#aterm-9)").build()
    assert [a["href"] for a in site.page().select("a.glossgen-term")] == [
        "./glossary/b/#bterm-7",
        "./glossary/a/#aterm-9",
    ]
    assert site.page("glossary").select_one("#bterm-7")["href"].endswith("glossary/b/#bterm-7")
    assert [h["id"] for h in site.page("glossary/a").select("h3")][8:11] == ["aterm-8", "aterm-9", "aterm-10"]
    assert site.dead_links() == []


def test_the_navigation_is_open_at_the_view_of_a_letters_page(site):
    site.terms(*(f"{letter}term {n}" for letter in "AB" for n in range(300))).build()
    current = {url: texts(site.soup(url), ".md-nav__item--active > a") for url in ("glossary/b", "glossary/concepts/a")}
    assert current == {"glossary/b": ["A to Z"], "glossary/concepts/a": ["Concept to page"]}


def test_each_split_view_opens_on_names_that_lead_to_their_rows(site):
    words = [{"term": f"Bolt {n}", "category": "Metal", "definition": "Long. " * 100} for n in range(501)]
    site.terms({"term": "Anchor", "abbreviation": "ZA", "former_ids": "hook", "category": "Sea"}, *words)
    site.write("terms/_concepts.yml", "- concept: Afloat\n  chapters: index.md\n").build()
    concepts = site.page("glossary/concepts")
    assert texts(concepts, ".glossgen-overview p")[0] == "Afloat · Anchor"
    assert concepts.find(id="anchor")["href"].endswith("concepts/a/#anchor")
    assert all(concepts.find(id=anchor) for anchor in ("hook", "abbreviation:anchor", "topic:afloat", "letter-b"))
    categories = site.page("glossary/categories")
    metal, sea = texts(categories, ".glossgen-overview small")
    assert (metal[:15], metal[-18:], sea) == ("Bolt 0 · Bolt 1", "Bolt 11 · 489 more", "Anchor (ZA)")
    assert site.dead_links() == []


def test_a_neighbour_follows_its_relation_from_either_side(site):
    ship = {"term": "Ship", "broader": "Vessel", "contrast": "Raft", "see_also": "Port", "definition": "It has a keel."}
    site.configure({"term_pages": True}).terms(ship, "Vessel", "Raft", "Port", "Keel").build()
    assert [texts(site.page(f"glossary/terms/{name}"), "[role=listitem]") for name in ("ship", "vessel", "raft")] == [
        ["Broader: Vessel", "Contrast with: Raft", "See also: Port", "In its definition: Keel"],
        ["Narrower: Ship"],
        ["Contrast with: Ship"],
    ]


def test_a_term_used_in_a_hundred_sections_folds_away(site):
    site.terms("Disk").write("docs/index.md", "".join(f"## Part {n}\n\nA disk.\n\n" for n in range(100))).build()
    row = site.page("glossary/concepts").select_one("#disk")
    assert len(row.select("details a")) == 100
    assert len(row.select("a")) == 103


def test_maths_becomes_mathml_and_prices_stay(site):
    formulas = "$a_1 * b_2 * c$, \\(\\text{x<y}\\), $5 and $10, \\[1\\], `$z$`\n\n$$\n\\begin{aligned}a&=b\\\\c&=d\\end{aligned}\n$$"
    page = site.terms({"term": "Disk", "definition": formulas}).build().page("glossary")
    assert [math["display"] for math in page.select("math")] == ["inline", "inline", "block"]
    assert "x<y, $5 and $10, [1], $z$" in text_of(page)
    assert len(page.select("mtr")) == 2
    assert not page.select(".arithmatex")
    assert [text for text in page.find_all(string=True) if "$" in text] == ["$", "$", "$z$"]


def test_footnotes_of_two_definitions_do_not_collide(site):
    site.terms(*({"term": name, "definition": "Text[^1].\n\n[^1]: Note."} for name in ("Disk", "Tape"))).build()
    ids = [tag["id"] for tag in site.page("glossary").select("[id]")]
    assert len(ids) == len(set(ids))
    assert site.dead_links() == []


def test_a_template_is_replaced_and_its_mistakes_have_a_place(site):
    site.configure({"templates_dir": "own"}).terms("Disk").write(
        "own/entry.html", '<h3 id="{{ entry.id }}">{{ entry.term }}!</h3>'
    )
    assert texts(site.build().page("glossary"), "h3") == ["Disk!"]
    [finding] = site.write("own/entry.html", "\n{{ entry.nothing }}").check()
    assert (finding.file, finding.line, finding.code) == ("own/entry.html", 2, "template")


def test_a_site_with_no_terms_builds(site):
    assert "no terms yet" in text_of(site.build().page("glossary"))


@pytest.mark.parametrize("directory_urls", [True, False])
def test_an_old_glossary_page_becomes_the_introduction(site, directory_urls):
    site.configure(use_directory_urls=directory_urls).terms("Disk").write("docs/glossary.md", "# Words").build()
    assert texts(site.page("glossary" if directory_urls else "glossary.html"), "h1, h3") == ["Words", "Disk"]
    assert texts(site.soup(), ".md-nav--primary a.md-nav__link")[-2:] == ["Concept to page", "Page to concept"]
    assert site.dead_links() == []


def test_check_knows_the_anchors_of_pages_that_it_does_not_render(site):
    site.terms("Disk").write(
        "docs/index.md", "[[glossary/concepts.md#disk|a]] [[glossary/chapters.md#chapter:index|b]] disk"
    )
    assert site.check() == []
    assert site.build().dead_links() == []


@pytest.mark.parametrize("condition", ["introduced", "entry.id == 'tape'"])
def test_a_mistake_in_any_branch_of_a_popover_is_found(site, condition):
    site.configure({"templates_dir": "own"}).terms("Disk", "Tape").write("docs/index.md", "A tape.")
    [finding] = site.write("own/popover.html", f"{{% if {condition} %}}\n{{{{ entry.sumary }}}}{{% endif %}}").check()
    assert (finding.file, finding.line, finding.code) == ("own/popover.html", 2, "template")


def test_a_macro_that_a_sites_template_lacks_is_a_finding(site):
    findings = site.configure({"templates_dir": "own"}).terms("Disk").write("own/parts.html", "").check()
    assert {(finding.file, finding.code) for finding in findings} == {("own", "template")}


def test_only_real_anchors_count(site):
    text = '`tool name=nowhere` id="prose" <!-- <a id="comment"> --> <input name="field"> <b title=" id=title"></b> <a name=real></a>'
    anchors = ["nowhere", "prose", "comment", "field", "title", "real"]
    site.write("docs/index.md", text).terms({"term": "Disk", "chapters": [f"index.md#{name}" for name in anchors]})
    assert [finding.message.split("'")[1] for finding in site.check()] == [f"#{name}" for name in anchors[:-1]]


def test_a_formatted_name_is_shown_and_the_plain_one_is_matched_and_sorted(site):
    site.terms(
        {"term": "k-means", "display": "$k$-means", "category": "All"},
        {"term": "E. coli", "display": "[*E. coli*](a.md)", "category": "All"},
        "*Z. mays*",
        "A*",
        "__init__",
    )
    site.write("docs/index.md", "Run k-means.").build()
    glossary = site.page("glossary")
    assert glossary.select_one("#k-means math")
    assert glossary.select_one("#e-coli bdi").decode_contents() == "<em>E. coli</em>"
    assert site.page("glossary/categories").select_one("a[data-term=e-coli] em")
    assert site.links() == ["k-means -> k-means"]
    [note] = [finding for finding in site.check(notes=True) if finding.code == "markup-in-name"]
    assert (
        note.message == "A name is plain text, so '*Z. mays*' shows as typed. Put the formatted name under 'display'."
    )
