import pytest
from support import text_of

TERMS = [
    {"term": "Disk", "definition": "Spins.\n\nHums.", "category": "Storage", "chapters": "one.md"},
    {"term": "Tape", "definition": "Winds.", "category": "Storage"},
]


def test_key_terms_are_those_that_the_page_teaches(site):
    site.configure({"key_terms": True}).terms(*TERMS).write("docs/index.md", "A tape.")
    site.write("docs/one.md", "<!-- glossgen: key-terms -->\n\nA tape and a disk.").build()
    assert [text_of(dl) for dl in site.page("one").select(".glossgen-key-terms dl")] == ["Disk Spins."]
    assert not site.page().select(".glossgen-key-terms")
    assert not site.page("glossary").select(".glossgen-key-terms")


def test_a_definition_and_a_table_are_embedded(site):
    text = "<!-- glossgen: term disk -->\n\n<!-- glossgen: category storage -->\n\n`<!-- glossgen: term x -->`"
    page = site.terms(*TERMS).write("docs/one.md", text).build().page("one")
    assert text_of(page.select_one(".glossgen-embed")) == "Disk Spins. Hums."
    assert [text_of(cell) for cell in page.select("td")] == ["Disk", "Spins.", "Tape", "Winds."]
    assert site.dead_links() == []


@pytest.mark.parametrize(
    ("marker", "hint"), [("term Disc", "'Disk'"), ("category Storge", "'Storage'"), ("keys", "key-terms")]
)
def test_a_bad_marker_is_reported(site, marker, hint):
    [finding] = site.terms(*TERMS).write("docs/one.md", f"# One\n\n<!-- glossgen: {marker} -->").check()
    assert (finding.line, finding.code) == (3, "bad-marker")
    assert hint in finding.message


@pytest.mark.parametrize(
    ("settings", "url"),
    [
        ({"repo_url": "https://github.com/a/b"}, "https://github.com/a/b/blob/HEAD/terms/all.yml"),
        ({"repo_url": "https://git.example/a/b", "edit_uri": "-/edit/dev/book/docs"}, "https://git.example/a/b/-/edit/dev/book/terms/all.yml"),
        ({"repo_url": "https://git.example/b", "edit_uri_template": "src/docs/{path}?edit"}, "https://git.example/b/src/terms/all.yml?edit"),
        ({"repo_url": "https://git.example/b", "edit_uri_template": "edit?file=docs%2F{path!q}"}, "https://git.example/b/edit?file=terms%2Fall.yml"),
        ({"repo_url": "https://git.example/b", "edit_uri_template": "?path=/docs/{path}&a=1"}, "https://git.example/b?path=/terms/all.yml&a=1"),
        ({"repo_url": "https://git.example/b", "edit_uri_template": "docs/{path_noext}/_edit"}, "https://git.example/b/terms/all/_edit"),
        ({"repo_url": "https://git.example/b", "edit_uri_template": "docs/{path_noext}.md"}, "https://git.example/b/terms/all.yml"),
        ({"edit_uri": "https://git.example/edit/docs/"}, "https://git.example/edit/terms/all.yml"),
        ({"repo_url": "https://git.example/b", "edit_uri_template": "?page={path}"}, None),
        ({"repo_url": "https://git.example/b"}, None),
        ({"repo_url": "https://github.com/a/b", "edit_uri": ""}, None),
        ({}, None),
    ],
)  # fmt: skip
def test_edit_links(site, settings, url):
    link = site.configure(**settings).terms("Disk").build().page("glossary").select_one(".glossgen-edit a")
    assert (link and link["href"]) == url


@pytest.mark.parametrize(
    ("definition", "summary"),
    [("|\n  Run:\n  ```\n  ls\n  ```\n\n  Later.", "Run: ls"), ("|\n  ```\n  ls\n  ```\n  Lists.", "ls Lists."),
     ("|\n  ![x](https://a.example/x.png)\n\n  Text.", "Text."), (">\n  One\n  line.\n\n  Two.", "One line.")],
)  # fmt: skip
def test_the_default_summary(site, definition, summary):
    site.configure({"key_terms": True}).write("terms/a.yml", f"term: Disk\ndefinition: {definition}")
    assert text_of(site.write("docs/index.md", "Buy a **disk**.").build().page().dd) == summary


@pytest.mark.parametrize("engine", ["mkdocs", "properdocs", "zensical"])
def test_only_a_marker_under_a_heading_goes_without_its_own(site, engine):
    site.configure({"key_terms": True}).terms("Kiln", "Slip")
    site.write("docs/a.md", "# A\n\nA **kiln** is an oven.\n\n## Questions")
    site.write("docs/b.md", "# B\n\nA **slip** is wet clay.\n\n## Words\n\n<!-- glossgen: key-terms -->")
    site.build_on(engine, "--strict")
    for page, headings in (("a", ["#questions", "#key-terms"]), ("b", ["#words"])):
        assert site.page(page).select(".glossgen-key-terms dt")
        assert [f"#{each['id']}" for each in site.page(page).select("h2")] == headings
        assert [link["href"] for link in site.soup(page).select(".md-sidebar--secondary a")][
            -len(headings) :
        ] == headings
