"""What to read first on entries, and the page of reading paths with its data."""

import json

import pytest
from support import DATA, text_of

TERMS = [
    {"term": "Token", "definition": "One of $n$ pieces.", "chapters": "a.md#pieces", "former_ids": "lexeme"},
    {"term": "Attention", "definition": "It weighs each [[token]].", "chapters": "b.md"},
    {"term": "KV cache", "definition": "It saves work for [[attention]].", "chapters": "c.md#saving"},
    {"term": "Piece", "see": "token"},
    "Loner",
]


def words(count):
    return "word " * count


@pytest.fixture
def book(site):
    site.write("docs/a.md", f"# Text\n\n{words(100)}\n\n## Pieces\n\n{words(400)}\n\n### Small\n\n{words(200)}\n\n## Else\n\n{words(900)}")  # fmt: skip
    site.write("docs/b.md", f"# Weighing\n\n{words(300)}\n\n## More\n\n{words(500)}")
    return site.write("docs/c.md", f"# Serving\n\n## Saving\n\n{words(50)}").terms(*TERMS)


def data_file(site, name):
    text = site.read(f"site/glossary/assets/data/{name}.js")
    return json.loads(text[text.index(",") + 1 : text.rindex(")")])


def settings_of(site, url):
    return json.loads(site.soup(url).select_one("meta[name=glossgen]")["content"])


def paths_of(site, url="glossary/path"):
    return data_file(site, settings_of(site, url)["paths"]["data"])


def lengths(site):
    return {section["title"]: section["end"] - section["start"] for section in paths_of(site)["sections"]}


def test_only_a_term_with_needs_leads_to_its_path(book):
    book.configure({"term_pages": True}).build()
    rows = {row.parent.h3["id"]: row for row in book.page("glossary").select(".glossgen-first")}
    assert {name: text_of(row) for name, row in rows.items()} == {
        "attention": "Read first: Token Reading path",
        "kv-cache": "Read first: Attention Reading path",
    }
    assert rows["kv-cache"].select("a")[-1]["href"] == "../glossary/path/#kv-cache"
    assert text_of(book.page("glossary/terms/attention").select_one(".glossgen-first")) == text_of(rows["attention"])
    assert not book.page("glossary/terms/token").select(".glossgen-first")
    popovers = data_file(book, settings_of(book, "glossary")["popovers"][0])
    assert {each["id"] for each in popovers if "glossary/path/#" in each["html"]} == set(rows)
    assert book.dead_links() == []


def test_the_data_has_only_terms_on_paths_and_only_that_page_names_it(book):
    data = paths_of(book.build())
    assert [(term["id"], term.get("needs")) for term in data["terms"]] == [("token", None), ("attention", [0]), ("kv-cache", [1])]  # fmt: skip
    assert "<math" in data["terms"][0]["summary"]
    assert sorted(data["otherIds"]) == [["lexeme", "token"], ["piece", "token"]]
    assert "paths" not in settings_of(book, "glossary") | settings_of(book, "a")
    assert not book.soup("glossary").select("nav a[href*='path/']")
    assert "glossary/path/" not in book.read("site/search/search_index.json")


def test_a_section_is_as_long_as_its_parts_and_a_page_as_all_of_it(book):
    assert lengths(book.build()) == pytest.approx({"Pieces": 600, "Weighing": 800, "Saving": 50}, abs=5)


@pytest.mark.parametrize("text", ["注意力机制" * 180, "ภาษาไทยดี" * 300], ids=["Chinese", "Thai"])
def test_text_without_spaces_has_a_length(book, text):
    book.write("docs/b.md", f"# Weighing\n\n{text}")
    assert lengths(book.build())["Weighing"] == pytest.approx(600, abs=5)


def test_the_page_lists_each_terms_needs_without_script(book):
    rows = book.build().page("glossary/path").select(".glossgen-needs p[id]")
    assert [row.get_text(" ", strip=True) for row in rows] == [
        "Token › Pieces",
        "Attention › Weighing Read first: Token",
        "KV cache › Saving Read first: Attention",
    ]


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
def test_a_link_to_any_terms_path_passes_a_strict_build(book, engine):
    links = "[a](glossary/path.md#kv-cache) [b](glossary/path.md#lexeme) [[glossary/path.md#loner|c]]"
    book.configure(validation={"anchors": "warn"}).write("docs/index.md", f"# Home\n\n{links}")
    assert book.build_on(engine, "--strict").dead_links() == []
    assert book.check() == []


@pytest.mark.parametrize("own", ["glossary/path.md", "glossary/path/index.md"])
def test_an_authors_own_page_keeps_the_address(book, own):
    book.write(f"docs/{own}", "# File paths\n\nA path names a file, token by token.").build()
    assert not book.page("glossary/path").select(".glossgen")
    assert "A path names a file" in book.read("site/search/search_index.json")
    assert book.page("glossary").select_one(".glossgen-to-path")["href"].endswith("/path-2/#attention")
    assert len(paths_of(book, "glossary/path-2")["terms"]) == 3


def test_a_bare_name_still_means_the_authors_page(site):
    site.write("docs/guide/path.md", "# Paths").terms({"term": "Route", "chapters": "path"})
    site.write("docs/glossary/index.md", "# Glossary\n\nSee [[path]].").build()
    assert site.published()["route"]["introduced"]["page"] == "guide/path.md"
    assert site.page("glossary").p.a["href"] == "../guide/path/"


def test_an_older_index_template_gets_the_new_entry(book):
    for name in ("index.html", "frame.html", "parts.html", "popover.html"):
        book.write(f"own/{name}", (DATA / "release_0_1/templates" / name).read_bytes())
    book.configure({"templates_dir": "own"}).build()
    assert len(book.page("glossary").select(".glossgen-first")) == 2
    assert book.page("glossary/path").select(".glossgen-paths")


def published_text(site):
    files = [path for path in site.output.glob("glossary/**/*") if path.is_file()]
    return "".join(path.read_text("utf-8") for path in files)


def test_a_page_that_a_hook_hides_gives_no_heading_or_length(book):
    hook = "def on_post_page(html, page, **_):\n    return 'Gone.' if page.file.src_uri == 'a.md' else html"
    book.configure(hooks=["hook.py"]).write("hook.py", hook).build()
    assert "Pieces" not in published_text(book)
    assert "a/#pieces" not in published_text(book)
    assert lengths(book).get("Text", 0) == 0


def test_a_draft_is_on_no_path(book):
    draft = {"term": "Zqxdraft", "definition": "A [[token]].", "status": "draft", "chapters": "a.md#else"}
    book.terms(*TERMS, draft, {"term": "Last", "needs": ["zqxdraft", "token"], "chapters": "c.md"}).build()
    assert "zqx" not in published_text(book).lower()


def test_a_hidden_glossary_has_no_path_data(book):
    book.configure(plugins=["glossgen", {"encryptcontent": {"kdf_pow": 1, "global_password": "open"}}])
    book.build(strict=False)
    assert "It weighs each" not in published_text(book)
